package hunch.app;

import hunch.app.cli.ErrorLog;
import hunch.app.service.AppServices;
import hunch.app.service.launch.Launch;
import hunch.app.ui.shell.MainWindow;
import hunch.app.ui.shell.Rehearsal;
import hunch.app.ui.shell.Shell;
import hunch.app.ui.shell.StagePlatformServices;
import hunch.app.ui.shell.SystemLocales;
import hunch.app.ui.shell.Threads;
import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The window's life, in order: open the data folder, show the first screen, and finish all work before quitting. */
public final class Startup extends Application {
    // JavaFX makes this class itself, so the launch cannot come through a constructor. It is set once.
    private static final CompletableFuture<Launch> LAUNCH = new CompletableFuture<>();

    private final Launch launch = LAUNCH.join();
    private final Threads threads = Threads.background(Platform::runLater);
    private final CompletableFuture<Shell> shell = new CompletableFuture<>();
    // Not on the JavaFX thread: finding a named player may wait for a lock.
    private final CompletableFuture<AppServices> services =
            CompletableFuture.supplyAsync(this::openServices, threads.writer());

    /** Returns when the window has closed, or false at once if there is no display. */
    static boolean open(Launch launch) {
        LAUNCH.complete(launch);
        try {
            Application.launch(Startup.class);
            return true;
        } catch (UnsupportedOperationException noDisplay) {
            return false;
        }
    }

    @Override
    public void init() {
        services.join();
    }

    @Override
    public void start(Stage stage) {
        var opened =
                new Shell(launch, services.join(), SystemLocales.current(), threads, new StagePlatformServices(stage));
        shell.complete(opened);
        // The benchmarks drive the real application from inside.
        stage.setUserData(opened);
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(
                launch.dataFolder(),
                opened.messages()::getValue,
                text -> Platform.runLater(() -> opened.notices().add(text))));
        new MainWindow(stage, opened, System::nanoTime).show(() -> Rehearsal.begin(opened, stage.getScene()));
    }

    @Override
    public void stop() {
        if (shell.isDone()) {
            shell.join().close().join();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The report only queues a notice.
    private AppServices openServices() {
        return AppServices.open(
                launch,
                Clock.system(ZoneId.systemDefault()),
                threads.writer(),
                true,
                problem -> shell.thenAccept(opened -> opened.report(problem)));
    }
}
