package hunch.app.desktop.shell;

import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.desktop.route.Route;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which pages are on show, and the way back. Closes each view-model when its page is left. */
public final class Router implements Navigator {
    private final Notices notices;
    private final Supplier<Wiring> wiring;
    private final List<Route> trail = new ArrayList<>();
    private final Map<Page.Layer, ObjectProperty<Optional<Page>>> shown = new EnumMap<>(Page.Layer.class);
    private @Nullable Route sheetRoute;
    private int journeys;

    Router(Notices notices, Supplier<Wiring> wiring) {
        this.notices = notices;
        this.wiring = wiring;
        for (Page.Layer layer : Page.Layer.values()) {
            shown.put(layer, new SimpleObjectProperty<>(Optional.empty()));
        }
    }

    public ObservableValue<Optional<Page>> on(Page.Layer layer) {
        return slot(layer);
    }

    /** The page that has the player's attention. */
    public Optional<Page> front() {
        return slot(Page.Layer.SHEET).get().or(slot(Page.Layer.DOCK)::get).or(slot(Page.Layer.SCREEN)::get);
    }

    /** The routes of the screens that led here, this one last. */
    public List<Route> trail() {
        return List.copyOf(trail);
    }

    @Override
    public void go(Route route) {
        travel(route, trail.size());
    }

    @Override
    public void replace(Route route) {
        travel(route, trail.size() - 1);
    }

    /** Goes to a place with nothing behind it, as the header's tabs do. */
    public void startAt(Route route) {
        travel(route, 0);
    }

    @Override
    public void back() {
        if (slot(Page.Layer.SHEET).get().isPresent()) {
            closeSheet();
        } else if (trail.size() > 1) {
            travel(trail.get(trail.size() - 2), trail.size() - 2);
        } else {
            startAt(new FrontRoute.Home());
        }
    }

    @Override
    public void closeSheet() {
        clear(slot(Page.Layer.SHEET).get().isPresent() ? Page.Layer.SHEET : Page.Layer.DOCK);
    }

    @Override
    public void notice(String problem) {
        notices.setLatest(problem);
    }

    /** The screens behind this one belong to a player who has left. */
    void forgetTheWayBack() {
        trail.subList(0, Math.max(0, trail.size() - 1)).clear();
    }

    /** Closes the screen and its sheet, makes a change that they must not outlive, and opens both again. */
    void reopenAfter(Runnable change) {
        Optional<Route> sheet = slot(Page.Layer.SHEET).get().map(page -> sheetRoute);
        Optional<ViewModel> before = slot(Page.Layer.SCREEN).get().map(Page::model);
        close();
        change.run();
        replace(trail.isEmpty() ? new FrontRoute.Home() : trail.get(trail.size() - 1));
        slot(Page.Layer.SCREEN).get().ifPresent(page -> before.ifPresent(page.model()::takeOver));
        sheet.ifPresent(this::go);
    }

    /** Closes whatever is open, as the window goes. */
    void close() {
        journeys++;
        List.of(Page.Layer.SHEET, Page.Layer.DOCK, Page.Layer.SCREEN).forEach(this::clear);
    }

    private void travel(Route route, int kept) {
        Destination destination = route.open(wiring.get());
        if (destination instanceof Detour detour) {
            follow(detour, kept);
        } else if (destination instanceof Page page) {
            if (page.layer() == Page.Layer.SCREEN) {
                journeys++;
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
    }

    // Only the player's latest wish is followed, however late the history answers.
    private void follow(Detour detour, int kept) {
        int journey = ++journeys;
        if (detour.route().isDone() && !detour.route().isCompletedExceptionally()) {
            travel(detour.route().join(), kept);
        } else {
            wiring.get().context().whenDone(detour.route(), () -> journey == journeys, next -> travel(next, kept));
        }
    }

    // One screen of each kind, so that round after round does not make the way back longer.
    private void remember(Route route, int kept) {
        List<Route> behind = trail.stream()
                .limit(Math.max(0, kept))
                .takeWhile(earlier -> !route.displaces(earlier))
                .toList();
        trail.clear();
        trail.addAll(route instanceof FrontRoute.Home ? List.of() : behind);
        trail.add(route);
    }

    private void clear(Page.Layer layer) {
        slot(layer).get().ifPresent(page -> page.model().close());
        slot(layer).set(Optional.empty());
    }

    private ObjectProperty<Optional<Page>> slot(Page.Layer layer) {
        return Objects.requireNonNull(shown.get(layer));
    }
}
