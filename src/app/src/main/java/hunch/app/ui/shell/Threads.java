package hunch.app.ui.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Where the window's work runs.
 *
 * @param writer one thread for the data folder, in order
 * @param worker one thread for other slow work, which may wait for the writer
 * @param pacer runs each job on the worker after a frame's pause
 */
public record Threads(Executor ui, Executor writer, Executor worker, Executor pacer) {
    private static final int LAB_FRAME_MILLIS = 40;

    public static Threads background(Executor ui) {
        Executor worker = Executors.newSingleThreadExecutor(Threads::daemon);
        Executor pacer = CompletableFuture.delayedExecutor(LAB_FRAME_MILLIS, TimeUnit.MILLISECONDS, worker);
        return new Threads(ui, Executors.newSingleThreadExecutor(Threads::daemon), worker, pacer);
    }

    // So that a failed start cannot leave the process hanging.
    private static Thread daemon(Runnable work) {
        var thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }
}
