package hunch.app.ui.shell;

import hunch.app.model.Origin;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Holds the page of each layer, and the back stack. Closes each view-model when its page is left. */
public final class Router implements Navigator {
    private final Notices notices;
    private final Supplier<Pages> pages;
    private final Supplier<ViewContext> context;
    private final LatestTask redirect;
    private final List<Route> backStack = new ArrayList<>();
    private final Map<Page.Layer, ObjectProperty<Optional<Page>>> shown = new EnumMap<>(Page.Layer.class);
    private @Nullable Route sheetRoute;
    private @Nullable Page coveredSheet;

    Router(Notices notices, Supplier<Pages> pages, Supplier<ViewContext> context, Executor ui) {
        redirect = new LatestTask(ui);
        this.notices = notices;
        this.pages = pages;
        this.context = context;
        for (Page.Layer layer : Page.Layer.values()) {
            shown.put(layer, new SimpleObjectProperty<>(Optional.empty()));
        }
    }

    public ObservableValue<Optional<Page>> on(Page.Layer layer) {
        return slot(layer);
    }

    /** The topmost page. */
    public Optional<Page> front() {
        return slot(Page.Layer.SHEET).get().or(slot(Page.Layer.DOCK)::get).or(slot(Page.Layer.SCREEN)::get);
    }

    /** The routes of the screens that led here, this one last. */
    public List<Route> backStack() {
        return List.copyOf(backStack);
    }

    @Override
    public void go(Route route) {
        navigate(route, backStack.size());
    }

    @Override
    public void replace(Route route) {
        navigate(route, backStack.size() - 1);
    }

    /** Goes to a place with nothing behind it, as the header's tabs do. */
    public void startAt(Route route) {
        navigate(route, 0);
    }

    @Override
    public void returnTo(Route place) {
        backStack.set(backStack.size() - 1, place);
    }

    @Override
    public void back() {
        if (slot(Page.Layer.SHEET).get().isPresent()) {
            closeSheet();
        } else if (backStack.size() > 1) {
            navigate(backStack.get(backStack.size() - 2), backStack.size() - 2);
        } else {
            startAt(new Route.Home());
        }
    }

    @Override
    public void confirm(Confirmation question, Consumer<Boolean> action) {
        redirect.cancel();
        slot(Page.Layer.SHEET).get().filter(page -> !isConfirmation(page)).ifPresent(page -> coveredSheet = page);
        slot(Page.Layer.SHEET)
                .set(Optional.of(Page.sheet("shell/confirm", new ConfirmViewModel(context.get(), question, action))));
    }

    @Override
    public void leave(Runnable action) {
        questionBeforeLeaving()
                .ifPresentOrElse(
                        question -> confirm(question, () -> {
                            slot(Page.Layer.SCREEN)
                                    .get()
                                    .ifPresent(left -> left.model().close());
                            action.run();
                        }),
                        action);
    }

    @Override
    public void closeSheet() {
        Optional<Page> uncovered = Optional.ofNullable(coveredSheet);
        coveredSheet = null;
        if (slot(Page.Layer.SHEET).get().isPresent()) {
            clear(Page.Layer.SHEET);
            slot(Page.Layer.SHEET).set(uncovered);
        } else if (slot(Page.Layer.DOCK).get().isPresent()) {
            clear(Page.Layer.DOCK);
            slot(Page.Layer.SCREEN).get().ifPresent(screen -> screen.model().dockClosed());
        }
    }

    @Override
    public void notice(String problem) {
        notices.setLatest(problem);
    }

    /** The screens behind this one belong to a player who has left. */
    void clearBackStack() {
        backStack.subList(0, Math.max(0, backStack.size() - 1)).clear();
    }

    /** Closes the screen and its sheet, makes a change that they must not outlive, and opens both again. */
    void reopenAfter(Runnable change) {
        Optional<Route> sheet = slot(Page.Layer.SHEET)
                .get()
                .filter(page -> !isConfirmation(page))
                .map(page -> sheetRoute);
        Optional<ViewModel> before = slot(Page.Layer.SCREEN).get().map(Page::model);
        close();
        change.run();
        replace(backStack.isEmpty() ? new Route.Home() : backStack.get(backStack.size() - 1));
        slot(Page.Layer.SCREEN).get().ifPresent(page -> before.ifPresent(page.model()::takeOver));
        sheet.ifPresent(this::go);
    }

    /** Closes whatever is open, as the window goes. */
    void close() {
        redirect.cancel();
        closeCoveredSheet();
        List.of(Page.Layer.SHEET, Page.Layer.DOCK, Page.Layer.SCREEN).forEach(this::clear);
    }

    // Only the latest request is followed, so a late redirect cannot close a newer page.
    private void navigate(Route route, int kept) {
        Destination destination = pages.get().open(route);
        if (destination instanceof Page page && wouldLoseScreen(route, page)) {
            page.model().close();
            leave(() -> {
                if (page.layer() != Page.Layer.SCREEN) {
                    startAt(new Route.Home());
                }
                navigate(route, kept);
            });
        } else if (destination instanceof Page page) {
            show(route, page, kept);
        } else if (destination instanceof Redirect next) {
            if (next.route().isDone() && !next.route().isCompletedExceptionally()) {
                navigate(next.route().join(), kept);
            } else {
                redirect.await(next.route(), found -> navigate(found, kept));
            }
        }
    }

    // The sheets of players lead Home, and by then the player has been switched.
    private boolean wouldLoseScreen(Route route, Page page) {
        return questionBeforeLeaving().isPresent()
                && (page.layer() == Page.Layer.SCREEN
                        ? !route.getClass().isInstance(backStack.get(backStack.size() - 1))
                        : route instanceof Route.Players || route instanceof Route.ImportPlayer);
    }

    private Optional<Confirmation> questionBeforeLeaving() {
        return slot(Page.Layer.SCREEN)
                .get()
                .map(Page::model)
                .filter(ViewModel::isOpen)
                .flatMap(ViewModel::questionBeforeLeaving);
    }

    private void show(Route route, Page page, int kept) {
        // A dock opens by itself at the end of a game, and is no request of the player's.
        if (page.layer() != Page.Layer.DOCK) {
            cancelRedirect();
            closeCoveredSheet();
        }
        if (page.layer() == Page.Layer.SCREEN) {
            redirect.cancel();
            clear(Page.Layer.SHEET);
            clear(Page.Layer.DOCK);
            remember(route, kept);
        } else if (page.layer() == Page.Layer.SHEET) {
            sheetRoute = route;
        }
        slot(page.layer()).get().ifPresent(left -> left.model().close());
        slot(page.layer()).set(Optional.of(page));
        page.model().shown();
    }

    // The first screen must arrive, whatever is asked for meanwhile.
    private void cancelRedirect() {
        if (!backStack.isEmpty()) {
            redirect.cancel();
        }
    }

    private void closeCoveredSheet() {
        if (coveredSheet != null) {
            coveredSheet.model().close();
            coveredSheet = null;
        }
    }

    private static boolean isConfirmation(Page page) {
        return page.model() instanceof ConfirmViewModel;
    }

    // One screen of each kind, so that round after round does not make the way back longer.
    private void remember(Route route, int kept) {
        List<Route> behind = backStack.stream()
                .limit(Math.max(0, kept))
                .takeWhile(earlier -> isRetry(route) || !route.getClass().isInstance(earlier))
                .toList();
        backStack.clear();
        backStack.addAll(route instanceof Route.Home ? List.of() : behind);
        backStack.add(route);
    }

    // A retry and its review keep the round that they came from on the way back.
    private static boolean isRetry(Route route) {
        return (route instanceof Route.PlayRound play
                        && play.session().attempt().origin() == Origin.RETRY)
                || (route instanceof Route.Review review
                        && review.session().attempt().origin() == Origin.RETRY);
    }

    private void clear(Page.Layer layer) {
        slot(layer).get().ifPresent(page -> page.model().close());
        slot(layer).set(Optional.empty());
    }

    private ObjectProperty<Optional<Page>> slot(Page.Layer layer) {
        return Objects.requireNonNull(shown.get(layer));
    }
}
