package hunch.app.ui.screen.lab;

import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/**
 * How an experiment is played out.
 *
 * @param pacer runs a job after a frame's pause
 * @param worker runs it at once
 * @param reduced whether motion is reduced, in which case there are no pauses and only the end is shown
 */
public record Pace(Executor pacer, Executor worker, BooleanSupplier reduced) {
    Executor executor() {
        return reduced.getAsBoolean() ? worker : pacer;
    }
}
