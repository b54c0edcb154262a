package hunch.app.testing;

import hunch.app.cli.Cli;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.shell.Page;
import hunch.app.desktop.shell.Router;
import hunch.app.desktop.shell.Shell;
import hunch.app.desktop.shell.Threads;
import hunch.app.play.Launch;
import hunch.app.play.Play;
import hunch.app.play.RoundSession;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** One launch of the window's view-models, with no toolkit. Background work waits until the test settles it. */
public final class Desk {
    public final FakeNatives natives = new FakeNatives();
    public final Shell shell;
    public final Router router;
    public final Play play;

    private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();

    public Desk(Path folder, String... args) {
        shell = new Shell(
                launch(folder, args),
                Locale.US,
                Fixtures.noonOn(Fixtures.TODAY),
                new Threads(work::add, work::add, this::workBesideTheWriter, work::add),
                natives);
        router = shell.router();
        play = shell.play();
        settle();
    }

    public static Launch launch(Path folder, String... args) {
        return Cli.launch(
                Stream.concat(Stream.of("--data-dir", folder.toString()), Stream.of(args))
                        .toList(),
                Fixtures.noonOn(Fixtures.TODAY));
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

    public Desk go(Route route) {
        router.go(route);
        settle();
        return this;
    }

    public <T> T screen(Class<T> type) {
        settle();
        return type.cast(router.on(Page.Layer.SCREEN).getValue().orElseThrow().model());
    }

    /** The sheet in front, modal or docked, or the screen if there is none. */
    public <T> T front(Class<T> type) {
        settle();
        return type.cast(router.front().orElseThrow().model());
    }

    /** The name of the page in front, which is that of its FXML file. */
    public String showing() {
        settle();
        return router.front().orElseThrow().name();
    }

    /** The round on show. */
    public RoundSession session() {
        settle();
        List<Route> trail = router.trail();
        return ((RoundRoute.Play) trail.get(trail.size() - 1)).session();
    }

    public String notice() {
        settle();
        return shell.notices().getText();
    }

    // The worker may wait for the writer, whose jobs run here meanwhile.
    private void workBesideTheWriter(Runnable job) {
        work.add(() -> {
            CompletableFuture<Void> running = CompletableFuture.runAsync(job);
            while (!running.isDone()) {
                runAtMost(1);
                Thread.yield();
            }
            running.join();
        });
    }
}
