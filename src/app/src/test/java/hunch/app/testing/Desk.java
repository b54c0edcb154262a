package hunch.app.testing;

import static hunch.app.testing.Fixtures.TODAY;

import hunch.app.cli.Invocation;
import hunch.app.cli.UsageException;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.shell.ShellViewModel;
import hunch.app.play.Request;
import hunch.app.text.Words;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;

/** One launch of the window's view-models, with no toolkit. Background work waits until the test settles it. */
public final class Desk {
    public final FakeNatives natives = new FakeNatives();
    public final Services services;
    public final ShellViewModel shell;
    private final Queue<Runnable> work = new ArrayDeque<>();

    public Desk(Path folder, String... args) {
        Request request = request(args);
        services = Services.wire(
                request,
                folder,
                new Words(Locale.US),
                Fixtures.noonOn(TODAY),
                new Services.Threads(work::add, work::add, work::add),
                natives);
        shell = new ShellViewModel(services);
        shell.launch(request);
        settle();
    }

    public static Request request(String... args) {
        try {
            return Invocation.parse(
                            args, new Words(Locale.US), Fixtures.noonOn(TODAY), new PrintWriter(Writer.nullWriter()))
                    .orElseThrow()
                    .request();
        } catch (UsageException refused) {
            throw new AssertionError(refused);
        }
    }

    /** Returns how many jobs ran. */
    public int settle() {
        return runAtMost(Integer.MAX_VALUE);
    }

    public int runAtMost(int jobs) {
        int done = 0;
        for (; done < jobs && !work.isEmpty(); done++) {
            work.remove().run();
        }
        return done;
    }

    public <T> T screen(Class<T> type) {
        settle();
        return type.cast(shell.screen().getValue().orElseThrow().model());
    }

    public <T> T dialog(Class<T> type) {
        settle();
        return type.cast(shell.dialog().getValue().orElseThrow().model());
    }

    public RoundViewModel guess(String guesses) {
        RoundViewModel round = screen(RoundViewModel.class);
        Fixtures.type(round, guesses);
        settle();
        return round;
    }

    /** Guesses to the end of the round, and lets its reveal finish. */
    public ResultViewModel finish(String guesses) {
        guess(guesses).revealed();
        return dialog(ResultViewModel.class);
    }

    public String notice() {
        settle();
        return shell.notices().text().getValue();
    }
}
