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

/**
 * The window's life, in order. While JavaFX starts, the writer opens the data folder and prepares the first screen, and
 * while that is laid out it reads the history. What can wait comes after the first frame.
 */
public final class Startup extends Application {
    // JavaFX makes this class itself, and late, so nothing can come through a constructor. Each is set once.
    private static final CompletableFuture<Launch> LAUNCH = new CompletableFuture<>();
    private static final CompletableFuture<Stage> STAGE = new CompletableFuture<>();
    private static final Threads THREADS = Threads.background(Startup::runLater);
    private static final CompletableFuture<Shell> SHELL = LAUNCH.thenApplyAsync(Startup::openShell, THREADS.writer());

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
    public void start(Stage stage) {
        STAGE.complete(stage);
        Shell shell = SHELL.join();
        // The benchmarks drive the real application from inside.
        stage.setUserData(shell);
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(
                LAUNCH.join().dataFolder(),
                shell.messages()::getValue,
                text -> Platform.runLater(() -> shell.notices().add(text))));
        var window = new MainWindow(stage, shell, System::nanoTime);
        // Behind what the history has answered meanwhile, so that Home is styled and drawn once.
        Platform.runLater(() -> window.show(() -> {
            shell.services().records().check();
            // Behind that, so that it cannot hold up what Home shows of the history.
            THREADS.writer().execute(() -> runLater(() -> Rehearsal.begin(shell, stage.getScene(), THREADS.ui())));
        }));
    }

    @Override
    public void stop() {
        SHELL.join().close().join();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The report only queues a notice.
    private static Shell openShell(Launch launch) {
        AppServices services = AppServices.open(
                launch,
                Clock.system(ZoneId.systemDefault()),
                THREADS.writer(),
                true,
                problem -> SHELL.thenAccept(shell -> shell.report(problem)));
        var shell =
                new Shell(launch, services, SystemLocales.current(), THREADS, new StagePlatformServices(STAGE::join));
        // Read now, and not on the JavaFX thread.
        shell.messages().getValue().bundle();
        return shell;
    }

    // Waits for start(), and so runs after it, when the shell has passed to the JavaFX thread.
    private static void runLater(Runnable work) {
        STAGE.join();
        Platform.runLater(work);
    }
}
