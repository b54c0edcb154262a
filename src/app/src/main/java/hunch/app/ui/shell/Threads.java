package hunch.app.ui.shell;

import java.util.concurrent.Executor;

/**
 * Where the window's work runs.
 *
 * @param writer one thread for the data folder, in order
 * @param worker one thread for other slow work, which may wait for the writer
 * @param pacer runs each job on the worker after a frame's pause
 */
public record Threads(Executor ui, Executor writer, Executor worker, Executor pacer) {}
