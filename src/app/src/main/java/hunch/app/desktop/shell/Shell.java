package hunch.app.desktop.shell;

import hunch.app.desktop.base.LiveSettings;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.sound.Sounds;
import hunch.app.desktop.sound.Speaker;
import hunch.app.play.Launch;
import hunch.app.play.Play;
import hunch.app.text.Words;
import java.time.Clock;

/** One launch of the window, without the window: all of it works with no toolkit. */
public final class Shell {
    private final Notices notices = new Notices();
    private final Router router = new Router(notices, this::wiring);
    private final Words words;
    private final Play play;
    private final LiveSettings settings;
    private final Natives natives;
    private final Sounds sounds;
    private final Threads threads;

    public Shell(Launch launch, Words words, Clock clock, Threads threads, Natives natives) {
        this.words = words;
        this.natives = natives;
        this.threads = threads;
        play = Play.open(
                launch,
                clock,
                threads.writer(),
                true,
                problem ->
                        threads.ui().execute(() -> notices.add(words.problems().of(problem))));
        settings = new LiveSettings(play.preferences());
        sounds = new Speaker(settings.of(Sounds.ON)::getValue);
        play.players().onSwitch(() -> threads.ui().execute(router::forgetTheWayBack));
        new Opening(wiring(), launch).open();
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
        return new ShellViewModel(words, router, notices, natives);
    }

    Words words() {
        return words;
    }

    private Wiring wiring() {
        return new Wiring(new Stagehand(words, router, threads.ui()), play, settings, natives, sounds, threads);
    }
}
