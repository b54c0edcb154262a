package hunch.app;

import hunch.app.cli.Cli;
import hunch.app.cli.ErrorLog;
import hunch.app.service.launch.Launch;
import hunch.app.ui.shell.MainWindow;
import hunch.app.ui.shell.Rehearsal;
import hunch.app.ui.shell.Shell;
import hunch.app.ui.shell.StagePlatformServices;
import hunch.app.ui.shell.Threads;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Wires up the window. JavaFX makes this class itself, so all that it can be handed is the command line. */
public final class HunchApplication extends Application {
    private static final int LAB_FRAME_MILLIS = 40;
    private static final int REHEARSAL_PAUSE_MILLIS = 100;

    private final ExecutorService writer = Executors.newSingleThreadExecutor(HunchApplication::daemon);
    private final ExecutorService worker = Executors.newSingleThreadExecutor(HunchApplication::daemon);
    private final CompletableFuture<Void> firstFrame = new CompletableFuture<>();

    private Supplier<CompletableFuture<Void>> closing = () -> firstFrame;

    @Override
    public void start(Stage stage) {
        Clock clock = Clock.system(ZoneId.systemDefault());
        Launch launch = Cli.launch(getParameters().getRaw(), clock);
        // Loading SQLite would compete with the first frame.
        writer.execute(firstFrame::join);
        Executor pacer = CompletableFuture.delayedExecutor(LAB_FRAME_MILLIS, TimeUnit.MILLISECONDS, worker);
        var threads = new Threads(Platform::runLater, writer, worker, pacer);
        var shell = new Shell(
                launch, Locale.getDefault(Locale.Category.FORMAT), clock, threads, new StagePlatformServices(stage));
        // The benchmarks drive the real application from inside.
        stage.setUserData(shell);
        closing = shell.services()::close;
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(
                launch.dataFolder(),
                shell.messages()::getValue,
                text -> Platform.runLater(() -> shell.notices().add(text))));
        new MainWindow(stage, shell, System::nanoTime).show(() -> {
            firstFrame.complete(null);
            // After what Home has asked of the history, and after the frame that shows it.
            writer.execute(() -> CompletableFuture.delayedExecutor(
                            REHEARSAL_PAUSE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(() -> Rehearsal.begin(shell, stage.getScene())));
        });
    }

    /** Waits until all that was played is saved. */
    @Override
    public void stop() {
        firstFrame.complete(null);
        closing.get().join();
        worker.shutdownNow();
        writer.shutdown();
    }

    // Daemons, so that a failed start cannot leave the process hanging.
    static Thread daemon(Runnable work) {
        var thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }
}
