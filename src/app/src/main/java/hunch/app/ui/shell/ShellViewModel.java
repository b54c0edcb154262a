package hunch.app.ui.shell;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.service.players.Roster;
import hunch.app.service.school.PageFile;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.home.HomeViewModel;
import hunch.app.ui.screen.players.PlayerButtonViewModel;
import hunch.core.lotto.Ticket;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The frame around every screen: its header, its notices and the pages in it. */
public final class ShellViewModel {
    /** What the header shows: the tabs at one of their own places, and the way back anywhere else. */
    public record Place(String title, Optional<Route> tab) {
        public String getTitle() {
            return title;
        }

        public boolean isTabbed() {
            return tab.isPresent();
        }

        public boolean isPlay() {
            return tab.filter(Route.Home.class::isInstance).isPresent();
        }

        public boolean isLearn() {
            return tab.filter(Route.Learn.class::isInstance).isPresent();
        }

        public boolean isLab() {
            return tab.filter(Route.Lab.class::isInstance).isPresent();
        }

        public boolean isStats() {
            return tab.filter(Route.Stats.class::isInstance).isPresent();
        }
    }

    private static final Set<Class<?>> TABS =
            Set.of(Route.Home.class, Route.Learn.class, Route.Lab.class, Route.Stats.class);

    private final Messages messages;
    private final Router router;
    private final Notices notices;
    private final PlatformServices platform;
    private final Supplier<Ticket> labTicket;
    private final Flag sound;
    private final PlayerButtonViewModel player;
    private final ObservableValue<String> title;
    private final ObservableValue<Place> place;
    private final ObservableValue<@Nullable Notices> waitingNotices;

    ShellViewModel(
            ViewContext context,
            Router router,
            Notices notices,
            PlatformServices platform,
            Supplier<Ticket> labTicket,
            Flag sound,
            ObservableValue<Roster> roster) {
        this.router = router;
        this.notices = notices;
        messages = context.messages();
        this.platform = platform;
        this.labTicket = labTicket;
        this.sound = sound;
        player = new PlayerButtonViewModel(context, roster);
        // Each language has a frame of its own. These bindings listen weakly, where a map would keep every old one
        // alive.
        ObservableValue<Optional<Page>> screen = router.on(Page.Layer.SCREEN);
        title = Bindings.createObjectBinding(() -> screen.getValue().orElse(null), screen)
                .flatMap(page -> page.model().titleProperty())
                .orElse("");
        place = Bindings.createObjectBinding(this::locate, screen, title);
        waitingNotices = Bindings.createObjectBinding(
                () -> notices.getText().isEmpty() ? null : notices, notices.textProperty());
    }

    private Place locate() {
        // Until the first screen is ready there is nothing to go back from.
        if (router.backStack().isEmpty()) {
            return new Place("", Optional.of(new Route.Home()));
        }
        return new Place(
                title.getValue(),
                router.backStack().stream()
                        .findFirst()
                        .filter(first -> router.backStack().size() == 1 && TABS.contains(first.getClass())));
    }

    public Router getRouter() {
        return router;
    }

    public Place getPlace() {
        return place.getValue();
    }

    public ObservableValue<Place> placeProperty() {
        return place;
    }

    public PlayerButtonViewModel getPlayer() {
        return player;
    }

    public Flag getSound() {
        return sound;
    }

    public String getSoundLabel() {
        return soundLabelProperty().getValue();
    }

    public ObservableValue<String> soundLabelProperty() {
        return sound.onProperty().map(on -> messages.text(on ? "header.soundOff" : "header.soundOn"));
    }

    /** Null while there is nothing to say. */
    public @Nullable Notices getNotices() {
        return noticesProperty().getValue();
    }

    public ObservableValue<@Nullable Notices> noticesProperty() {
        return waitingNotices;
    }

    public void back() {
        router.back();
    }

    public void home() {
        router.startAt(new Route.Home());
    }

    public void learn() {
        router.startAt(new Route.Learn());
    }

    public void lab() {
        router.startAt(new Route.Lab(labTicket.get(), null));
    }

    public void stats() {
        router.startAt(new Route.Stats(new StatsPosition()));
    }

    public void help() {
        HelpTopic topic =
                helpOn(Page.Layer.SHEET).or(() -> helpOn(Page.Layer.SCREEN)).orElse(HelpTopic.of(GuessGame.NUMBER));
        if (router.on(Page.Layer.SCREEN).getValue().isPresent()) {
            router.go(new Route.Help(topic));
        }
    }

    private Optional<HelpTopic> helpOn(Page.Layer layer) {
        return router.on(layer).getValue().map(page -> page.model().helpTopic());
    }

    public void menu() {
        router.go(new Route.Menu());
    }

    public void toggleSound() {
        sound.toggle();
    }

    public void toggleFullScreen() {
        platform.toggleFullScreen();
    }

    /** The page in front has first claim on dropped files. Any other is a saved player, a page or a list. */
    public void drop(List<Path> files) {
        if (!files.isEmpty()
                && router.front().filter(page -> page.model().drop(files)).isEmpty()) {
            router.go(opening(files.get(0)));
        }
    }

    private static Route opening(Path file) {
        if (PageFile.hasItsExtension(file)) {
            return new Route.OpenPage(file);
        }
        return file.toString().endsWith(".hunch") ? new Route.ImportPlayer(file) : new Route.OpenList(file);
    }

    /** Names the screen too, for the task bar and for screen readers. */
    ObservableValue<String> windowTitle() {
        String name = messages.text("common.appName");
        return place.map(Place::title)
                .map(screen ->
                        screen.isEmpty() || screen.equals(name) ? name : messages.text("common.windowTitle", screen));
    }

    void settings() {
        router.go(new Route.Settings());
    }

    void quit() {
        router.leave(platform::quit);
    }

    void challenge() {
        router.front().ifPresent(page -> {
            if (page.model() instanceof HomeViewModel home) {
                home.playDaily();
            }
        });
    }

    /** A modal sheet goes first, then a notice, then a docked sheet. */
    void escape() {
        if (router.on(Page.Layer.SHEET).getValue().isEmpty()
                && !notices.getText().isEmpty()) {
            notices.dismiss();
        } else {
            router.closeSheet();
        }
    }
}
