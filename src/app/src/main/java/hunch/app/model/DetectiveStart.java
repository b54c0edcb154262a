package hunch.app.model;

import hunch.core.challenge.Challenge;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveSetup;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * How a game of Detective began. It is enough to find the game in the history, or to begin it if it is not there.
 *
 * @param token names its row
 * @param day the date, if it is a daily case
 */
public record DetectiveStart(
        String token,
        DetectiveSetup setup,
        Origin origin,
        @Nullable LocalDate day) {
    public boolean isCase() {
        return setup instanceof CaseSetup;
    }

    public String code() {
        return new Challenge.Detective(setup).code();
    }

    public DetectiveStart replayed() {
        return new DetectiveStart(token, setup, Origin.REPLAY, day);
    }
}
