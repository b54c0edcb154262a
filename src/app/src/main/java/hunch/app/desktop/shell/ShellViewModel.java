package hunch.app.desktop.shell;

import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.players.PlayerButtonViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.sound.Sounds;
import hunch.app.model.Setting;
import hunch.app.play.Roster;
import hunch.app.text.Words;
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
            return tab.filter(FrontRoute.class::isInstance).isPresent();
        }

        public boolean isLearn() {
            return tab.filter(LearnRoute.class::isInstance).isPresent();
        }

        public boolean isLab() {
            return tab.filter(LottoRoute.class::isInstance).isPresent();
        }

        public boolean isStats() {
            return tab.filter(CoachRoute.class::isInstance).isPresent();
        }
    }

    private static final Set<Class<?>> TABS =
            Set.of(FrontRoute.Home.class, LearnRoute.Paths.class, LottoRoute.Lab.class, CoachRoute.Stats.class);

    private final Words words;
    private final Router router;
    private final Notices notices;
    private final Natives natives;
    private final Supplier<Ticket> labTicket;
    private final Flag sound;
    private final PlayerButtonViewModel player;
    private final ObservableValue<Place> place;
    private final ObservableValue<@Nullable Notices> waitingNotices;

    ShellViewModel(Wiring wiring, Router router, Notices notices, ObservableValue<Roster> roster) {
        this.router = router;
        this.notices = notices;
        words = wiring.context().words();
        natives = wiring.natives();
        labTicket = () ->
                wiring.play().games().quickPick(wiring.play().preferences().get(Setting.LOTTERY));
        sound = wiring.settings().flag(Sounds.ON);
        player = new PlayerButtonViewModel(wiring.context(), roster);
        // Each language has a frame of its own. These bindings listen weakly, where a map would keep every old one
        // alive.
        place = Bindings.createObjectBinding(this::locate, router.on(Page.Layer.SCREEN));
        waitingNotices = Bindings.createObjectBinding(
                () -> notices.getText().isEmpty() ? null : notices, notices.textProperty());
    }

    private Place locate() {
        // Until the first screen is ready there is nothing to go back from.
        if (router.trail().isEmpty()) {
            return new Place("", Optional.of(new FrontRoute.Home()));
        }
        return new Place(
                router.on(Page.Layer.SCREEN)
                        .getValue()
                        .map(shown -> shown.model().getTitle())
                        .orElse(""),
                router.trail().stream()
                        .findFirst()
                        .filter(first -> router.trail().size() == 1 && TABS.contains(first.getClass())));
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
        return sound.onProperty().map(on -> words.text(on ? "header.soundOff" : "header.soundOn"));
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
        router.startAt(new FrontRoute.Home());
    }

    public void learn() {
        router.startAt(new LearnRoute.Paths());
    }

    public void lab() {
        router.startAt(new LottoRoute.Lab(labTicket.get()));
    }

    public void stats() {
        router.startAt(new CoachRoute.Stats());
    }

    public void help() {
        router.on(Page.Layer.SCREEN)
                .getValue()
                .ifPresent(page -> router.go(new FrontRoute.Help(page.model().helpTopic())));
    }

    public void menu() {
        router.go(new FrontRoute.Menu());
    }

    public void toggleSound() {
        sound.toggle();
    }

    public void toggleFullScreen() {
        natives.toggleFullScreen();
    }

    /** The page in front has first claim on dropped files. Any other is a saved player or a list. */
    public void drop(List<Path> files) {
        if (!files.isEmpty()
                && router.front().filter(page -> page.model().drop(files)).isEmpty()) {
            Path file = files.get(0);
            router.go(
                    file.toString().endsWith(".hunch") ? new PlayerRoute.BringIn(file) : new RulesRoute.OpenList(file));
        }
    }

    /** Names the screen too, for the task bar and for screen readers. */
    ObservableValue<String> windowTitle() {
        String name = words.text("common.appName");
        return place.map(Place::title)
                .map(title -> title.isEmpty() || title.equals(name) ? name : words.text("common.windowTitle", title));
    }

    void settings() {
        router.go(new FrontRoute.Settings());
    }

    void quit() {
        natives.quit();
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
