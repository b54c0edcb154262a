package hunch.app;

import hunch.app.cli.Invocation;
import hunch.app.cli.UsageException;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.shell.MainWindow;
import hunch.app.desktop.shell.StageNatives;
import hunch.app.text.Words;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Wires up the window. JavaFX makes this class itself, so all that it can be handed is the command line. */
public final class Hunch extends Application {
    private static final int LAB_FRAME_MILLIS = 40;

    private final ExecutorService writer = Executors.newSingleThreadExecutor(Hunch::daemon);
    private final ExecutorService lab = Executors.newSingleThreadExecutor(Hunch::daemon);
    private final CompletableFuture<Void> firstFrame = new CompletableFuture<>();

    @Override
    public void start(Stage stage) throws UsageException {
        var words = new Words();
        Clock clock = Clock.system(ZoneId.systemDefault());
        String[] args = getParameters().getRaw().toArray(String[]::new);
        Invocation invocation = Invocation.parse(args, words, clock, new PrintWriter(Writer.nullWriter()))
                .orElseThrow();
        // Loading SQLite would compete with the first frame.
        writer.execute(firstFrame::join);
        Executor pacer = CompletableFuture.delayedExecutor(LAB_FRAME_MILLIS, TimeUnit.MILLISECONDS, lab);
        var threads = new Services.Threads(Platform::runLater, writer, pacer);
        Services services = Services.wire(
                invocation.request(), invocation.dataFolder(), words, clock, threads, new StageNatives(stage, words));
        new MainWindow(stage, services, invocation.request(), System::nanoTime).show(() -> firstFrame.complete(null));
    }

    /** Waits until all that was played is saved. */
    @Override
    public void stop() {
        firstFrame.complete(null);
        CompletableFuture.runAsync(lab::shutdownNow, writer).join();
        writer.shutdown();
    }

    // Daemons, so that a failed start cannot leave the process hanging.
    static Thread daemon(Runnable work) {
        var thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }
}
