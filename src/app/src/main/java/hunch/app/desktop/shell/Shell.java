package hunch.app.desktop.shell;

import hunch.app.desktop.base.LiveSettings;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.settings.Spoken;
import hunch.app.desktop.sound.Sounds;
import hunch.app.desktop.sound.Speaker;
import hunch.app.model.Player;
import hunch.app.model.StorageProblem;
import hunch.app.play.Launch;
import hunch.app.play.Play;
import hunch.app.play.Roster;
import hunch.app.text.Words;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One launch of the window, without the window: all of it works with no toolkit. */
public final class Shell {
    private final Notices notices = new Notices();
    private final Router router = new Router(notices, this::wiring);
    private final ObjectProperty<Words> words;
    private final ObjectProperty<Roster> roster =
            new SimpleObjectProperty<>(new Roster(List.of(Player.FIRST), Player.FIRST));
    private final Play play;
    private final LiveSettings settings;
    private final Natives natives;
    private final Sounds sounds;
    private final Threads threads;

    public Shell(Launch launch, Locale system, Clock clock, Threads threads, Natives natives) {

        this.natives = natives;
        this.threads = threads;
        play = Play.open(
                launch, clock, threads.writer(), true, problem -> threads.ui().execute(() -> report(problem)));
        settings = new LiveSettings(play.preferences());
        Property<Spoken> spoken = settings.of(Spoken.SETTING);
        words = new SimpleObjectProperty<>(Words.in(
                Objects.requireNonNullElseGet(
                        launch.language(), () -> spoken.getValue().or(system)),
                system));
        spoken.subscribe((was, now) -> router.reopenAfter(() -> words.set(Words.in(now.or(system), system))));
        sounds = new Speaker(settings.of(Sounds.ON)::getValue);
        play.players()
                .onSwitch(() -> threads.ui().execute(() -> {
                    router.forgetTheWayBack();
                    settings.reload();
                }));
        play.players().watch(latest -> threads.ui().execute(() -> roster.set(latest)));
        new Opening(wiring(), launch).open();
        // By way of both queues, so that all that the first screen asks of the history comes first.
        threads.writer().execute(() -> threads.ui().execute(play.records()::check));
    }

    public Router router() {
        return router;
    }

    public Notices notices() {
        return notices;
    }

    public Play play() {
        return play;
    }

    public LiveSettings settings() {
        return settings;
    }

    /** The view-model of the frame around the pages. */
    public ShellViewModel frame() {
        return new ShellViewModel(wiring(), router, notices, roster);
    }

    public ObservableValue<Words> words() {
        return words;
    }

    private void report(StorageProblem problem) {
        notices.add(words.get().problems().of(problem));
    }

    Wiring wiring() {
        return new Wiring(new Stagehand(words.get(), router, threads.ui()), play, settings, natives, sounds, threads);
    }
}
