package hunch.core.coach;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Exact analysis of guessing rounds. It sees the answers given, never the secret. */
public final class Coach {
    /** The lowest skill that counts as good play. Guessing at random among the possible values stays well below. */
    public static final int GOOD_SKILL = 80;

    private Coach() {}

    /**
     * Returns rules with just enough guesses for perfect play always to win.
     *
     * @throws RefusedException if the host does not play on this scale
     */
    public static Rules justEnough(Scale scale, Host host) {
        var generous = new Rules(scale, Rules.MAX_GUESSES, host);
        return new Rules(scale, prospect(generous).needed(), host);
    }

    /** Returns what best play can make of these rules. */
    public static Prospect prospect(Rules rules) {
        return Position.opening(rules).prospect();
    }

    /** Returns the guesses that best play needs on average, against the fair host and with enough in hand. */
    public static double averageGuesses(Scale scale) {
        int secrets = scale.secrets().count();
        return (double) Halving.totalGuesses(secrets, Rules.MAX_GUESSES) / secrets;
    }

    /**
     * Returns advice on the next guess.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Advice advise(Round round) {
        return inPlay(round).advice();
    }

    /**
     * Returns what each answer to a guess would leave.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Fork fork(Round round, int guess) {
        return inPlay(round).fork(guess);
    }

    /** Returns the skill of the guesses so far, from 0 to 100, or nothing if none could be better than another. */
    public static OptionalInt skill(Round round) {
        return review(round).skill();
    }

    /** Returns how many guesses the answers so far saved against average ones. */
    public static OptionalDouble luck(Round round) {
        return review(round).luck();
    }

    /** Returns the habit that cost the most skill so far, if any guess was poor. */
    public static Optional<Mistake> mistake(Round round) {
        return review(round).mistake();
    }

    /** Returns what was wrong with one guess, counted from 0, if it was poor. */
    public static Optional<Mistake> mistake(Round round, int turn) {
        return new MistakeFinder(round).at(turn);
    }

    /** Returns the grade of each guess so far. */
    public static List<Grade> grades(Round round) {
        return review(round).grades();
    }

    /** Returns the analysis of the guesses so far. */
    public static Review review(Round round) {
        return Review.of(round);
    }

    private static Position inPlay(Round round) {
        if (round.isOver()) {
            throw new IllegalArgumentException("The round is over");
        }
        return new Position(round);
    }
}
