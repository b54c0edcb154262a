package hunch.app.model;

import hunch.core.coach.Medal;
import hunch.core.detective.Balls;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveProgress;
import hunch.core.detective.DetectiveResult;
import java.util.OptionalInt;

/** A game of Detective as it is stored. It has all that lists and totals need, so that they deal and grade nothing. */
public record DetectiveAttempt(
        DetectiveStart start, Balls draw, DetectiveProgress progress, Medal medal, OptionalInt skill) {
    /** Grades the game, if it is over. */
    public static DetectiveAttempt of(DetectiveStart start, DetectiveGame game) {
        if (!game.isOver()) {
            return new DetectiveAttempt(start, game.draw(), game.progress(), Medal.NONE, OptionalInt.empty());
        }
        DetectiveResult result = game.result();
        return new DetectiveAttempt(start, game.draw(), game.progress(), result.medal(), result.skill());
    }

    public boolean isWon() {
        return progress.finds(draw);
    }

    public boolean isOver() {
        return progress.ends(start.setup(), draw);
    }
}
