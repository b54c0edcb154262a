package hunch.app.model;

import hunch.core.coach.Medal;
import java.time.LocalDate;

/**
 * How the first attempt at a daily stands.
 *
 * @param onTime whether it was begun on its own day, which is what the streak counts
 */
public record DailyResult(DailyKind kind, LocalDate day, State state, Medal medal, int guesses, boolean onTime) {
    /** An attempt that was given up is finished, with no medal. */
    public enum State {
        UNPLAYED,
        WAITING,
        FINISHED
    }

    public static DailyResult unplayed(DailyKind kind, LocalDate day) {
        return new DailyResult(kind, day, State.UNPLAYED, Medal.NONE, 0, false);
    }
}
