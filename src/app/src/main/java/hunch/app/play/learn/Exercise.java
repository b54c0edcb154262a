package hunch.app.play.learn;

import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A task or a puzzle as it stands. Immutable.
 *
 * @param start the position that it began from
 * @param round the position to show
 * @param line the round played on from a guess that gave the sure win away, to the loss; otherwise null
 */
public record Exercise(
        Goal goal,
        Round start,
        Round round,
        Outcome outcome,
        Remark remark,
        @Nullable Round line) {
    /** Whether the goal is met. */
    public enum Outcome {
        GOING,
        SOLVED,
        MISSED
    }

    public static Exercise of(Goal goal, Round start) {
        return new Exercise(goal, start, start, Outcome.GOING, Remark.of(Remark.Kind.NONE), null);
    }

    /** The exercise once the player has picked this position on the board. */
    public Exercise pick(int position) {
        if (outcome != Outcome.GOING) {
            return this;
        }
        return goal.isPointing() ? new Pointing(this, position).judge() : new Judge(this, position).judge();
    }

    /** The exercise from its start, with another secret if a lost round has given this one away. */
    public Exercise again(RandomGenerator random) {
        // Catching needs the lie that the task was made with.
        boolean spoilt = round.status() == Round.Status.LOST && goal != Goal.CATCH;
        return of(goal, spoilt ? round.retryFrom(start.turns().size(), random) : start);
    }

    Exercise with(Round shown, Outcome now, Remark.Kind kind, Object... details) {
        return new Exercise(goal, start, shown, now, Remark.of(kind, details), null);
    }

    Exercise ending(Outcome now) {
        return new Exercise(goal, start, round, now, remark, line);
    }

    Exercise beatenBy(Round lost) {
        return new Exercise(goal, start, round, Outcome.MISSED, remark, lost);
    }

    /** The number that the player sees at a position. */
    int value(int position) {
        return ((Scale.Numbers) start.rules().scale()).from() + position;
    }
}
