package hunch.app.service.learn;

import hunch.core.coach.Coach;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A task or a puzzle as it stands. Immutable.
 *
 * @param start the position that it began from
 * @param round the position to show
 * @param line the round played on from a guess that gave the sure win away, to the loss; otherwise null
 * @param retries how often it has been begun again
 */
public record Exercise(
        Goal goal,
        Round start,
        Round round,
        Outcome outcome,
        Remark remark,
        @Nullable Round line,
        int retries) {
    /** Whether the goal is met. */
    public enum Outcome {
        GOING,
        SOLVED,
        MISSED
    }

    private static final int RETRIES_BEFORE_HELP = 2;

    public static Exercise of(Goal goal, Round start) {
        return new Exercise(goal, start, start, Outcome.GOING, Remark.of(Remark.Kind.NONE), null, 0);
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
        Round fresh = spoilt ? round.retryFrom(start.turns().size(), random) : start;
        return new Exercise(goal, fresh, fresh, Outcome.GOING, Remark.of(Remark.Kind.NONE), null, retries + 1);
    }

    /** A guess that works, for a player who keeps missing. */
    public OptionalInt help() {
        if (outcome != Outcome.GOING || retries < RETRIES_BEFORE_HELP) {
            return OptionalInt.empty();
        }
        return switch (goal) {
            case HALVE, KEEP_WIN, FIND, FIND_SURELY ->
                OptionalInt.of(Coach.advise(round).hint());
            case LOWEST_SAFE -> OptionalInt.of(new Puzzle(round).solutions().get(0));
            default -> OptionalInt.empty();
        };
    }

    /** The positions to ring on the board: the {@link #help}, or how far the one who counts has come in a race. */
    public Set<Integer> ringed() {
        return goal == Goal.RACE && !round.turns().isEmpty()
                ? Set.of(round.turns().size() - 1)
                : help().stream().boxed().collect(Collectors.toSet());
    }

    Exercise with(Round shown, Outcome now, Remark.Kind kind, Object... details) {
        return new Exercise(goal, start, shown, now, Remark.of(kind, details), null, retries);
    }

    Exercise ending(Outcome now) {
        return new Exercise(goal, start, round, now, remark, line, retries);
    }

    Exercise beatenBy(Round lost) {
        return new Exercise(goal, start, round, Outcome.MISSED, remark, lost, retries);
    }

    /** The number that the player sees at a position. */
    int value(int position) {
        return ((Scale.Numbers) start.rules().scale()).from() + position;
    }
}
