package hunch.app.testing;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.launch.Launch;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.Page;
import hunch.app.ui.shell.Router;
import hunch.app.ui.shell.Shell;
import hunch.app.ui.shell.SystemLocales;
import hunch.app.ui.shell.Threads;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** One launch of the window's view-models, with no toolkit. Background work waits until the test settles it. */
public final class HeadlessApp {
    public final FakePlatformServices platform = new FakePlatformServices();
    public final Shell shell;
    public final Router router;
    public final AppServices services;

    private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();

    public HeadlessApp(Path folder, String... args) {
        shell = shell(
                launch(folder, args),
                new Threads(work::add, work::add, this::workBesideTheWriter, work::add),
                platform);
        router = shell.router();
        services = shell.services();
        settle();
    }

    public static Launch launch(Path folder, String... args) {
        var launched = new CompletableFuture<Launch>();
        var said = new StringWriter();
        var out = new PrintWriter(said);
        Cli.run(
                Stream.concat(Stream.of("--data-dir", folder.toString()), Stream.of(args))
                        .toList(),
                new Context(
                        new Messages(),
                        () -> Fixtures.noonOn(Fixtures.TODAY),
                        Reader.nullReader(),
                        out,
                        out,
                        launched::complete));
        return Objects.requireNonNull(launched.getNow(null), said::toString);
    }

    public static Shell shell(Launch launch, Threads threads, PlatformServices platform) {
        return shell(launch, new SystemLocales(Locale.US, Locale.US), threads, platform);
    }

    public static Shell shell(Launch launch, SystemLocales system, Threads threads, PlatformServices platform) {
        var shell = new CompletableFuture<Shell>();
        AppServices services = AppServices.open(
                launch,
                Fixtures.noonOn(Fixtures.TODAY),
                threads.writer(),
                true,
                problem -> shell.thenAccept(opened -> opened.report(problem)));
        shell.complete(new Shell(launch, services, system, threads, platform));
        services.records().check();
        return shell.join();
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

    public HeadlessApp go(Route route) {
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
        List<Route> backStack = router.backStack();
        return ((Route.PlayRound) backStack.get(backStack.size() - 1)).session();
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
