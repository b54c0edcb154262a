package hunch.core.coach;

import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds the player's secret by the coach's own guesses, within a number of guesses that it promises first. Immutable.
 * A player who may lie can give one false too-low or too-high, but must admit a right guess.
 */
public final class Seeker {
    public enum Status {
        /** A {@link #guess} waits for its answer. */
        ASKING,
        /** The last guess was right. */
        FOUND,
        /** No value fits the answers; {@link #clash} says which are to blame. */
        STUMPED
    }

    private final ChosenAnswers answers;

    private Seeker(ChosenAnswers answers) {
        this.answers = answers;
    }

    /**
     * Returns a search with no question asked.
     *
     * @throws RefusedException if a lie is allowed among more values than the Liar plays with
     */
    public static Seeker start(Scale scale, boolean mayLie) {
        return new Seeker(new ChosenAnswers(Coach.justEnough(scale, mayLie ? Host.LIAR : Host.FAIR), List.of()));
    }

    /** Returns the rules. Their guesses are the promise: the fewest that are always enough. */
    public Rules rules() {
        return answers.rules();
    }

    /** Returns the guesses and the player's answers, in order. */
    public List<Turn> turns() {
        return answers.turns();
    }

    public Status status() {
        if (!answers.arePossible()) {
            return Status.STUMPED;
        }
        return turns().stream().anyMatch(turn -> turn.clue() == Clue.RIGHT) ? Status.FOUND : Status.ASKING;
    }

    /**
     * Returns the position to ask about. Even the last value left is asked.
     *
     * @throws IllegalStateException unless the search is {@link Status#ASKING}
     */
    public int guess() {
        if (status() != Status.ASKING) {
            throw new IllegalStateException("The search is over");
        }
        return Coach.advise(round()).hint();
    }

    /**
     * Returns the search once its {@link #guess} has this answer.
     *
     * @throws IllegalStateException unless the search is {@link Status#ASKING}
     */
    public Seeker answer(Clue clue) {
        return new Seeker(answers.then(guess(), clue));
    }

    /**
     * Returns the search as it stood before an answer, counted from 0. That answer and all later ones are taken back.
     */
    public Seeker before(int turn) {
        return new Seeker(new ChosenAnswers(rules(), turns().subList(0, turn)));
    }

    /**
     * Returns the search as a round, to show or analyse. Until the value is found, its secret is only one that fits.
     * When stumped, it lacks the last answer.
     */
    public Round round() {
        return answers.arePossible()
                ? answers.round()
                : before(turns().size() - 1).round();
    }

    /** Returns the turn, counted from 0, whose answer was false, once the value is found and if one was. */
    public OptionalInt lie() {
        return status() == Status.FOUND ? round().lie() : OptionalInt.empty();
    }

    /**
     * Returns turns, counted from 0, whose answers leave no value even with the lie allowed, and none of which could be
     * left out. Empty unless the search is {@link Status#STUMPED}.
     */
    public List<Integer> clash() {
        if (answers.arePossible()) {
            return List.of();
        }
        List<Integer> clash = IntStream.range(0, turns().size()).boxed().toList();
        for (int turn : clash) {
            List<Integer> others = clash.stream().filter(other -> other != turn).toList();
            if (!new ChosenAnswers(rules(), others.stream().map(turns()::get).toList()).arePossible()) {
                clash = others;
            }
        }
        return clash;
    }
}
