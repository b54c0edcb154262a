package hunch.core.coach;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/** Exact analysis of guessing rounds. It sees the answers given, never the secret. */
public final class Coach {
    /** The lowest skill that counts as good play. Guessing at random among the possible values stays well below. */
    public static final int GOOD_SKILL = 80;

    private static final int RANDOM_GUESSES = 30_000;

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

    /** Returns the best guess that is easiest to explain: the middle by weight, wherever that is Best. */
    public static int bestGuess(Round round) {
        Advice advice = advise(round);
        return Weight.middles(round.candidates()).stream()
                .filter(advice.best()::contains)
                .findFirst()
                .orElse(advice.hint());
    }

    /**
     * Returns what each answer to a guess would leave.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Fork fork(Round round, int guess) {
        return inPlay(round).fork(guess);
    }

    public static Review review(Round round) {
        return Review.of(round);
    }

    /** Returns the round that the coach would play from this setup, always taking the middle of the best guesses. */
    public static Round play(Setup setup) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            round = round.play(advise(round).hint());
        }
        return round;
    }

    /**
     * Returns the mean skill, rounded down, of guessing at random among the possible values, or nothing if no guess would count. It is
     * a seeded simulation, within a point or so, and too slow for a UI thread.
     */
    public static OptionalInt randomSkill(Rules rules) {
        RandomGenerator random = SplitMix.from(0);
        var skills = new IntSummaryStatistics();
        for (int played = 0; played < RANDOM_GUESSES; ) {
            Round round = Round.start(Setup.random(rules, random));
            var guesses = new ArrayList<GuessSkill>();
            while (!round.isOver()) {
                int guess =
                        round.candidates().get(random.nextInt(round.candidates().count()));
                new Position(round).skill(guess).ifPresent(guesses::add);
                round = round.play(guess);
            }
            played += round.turns().size();
            GuessSkill.meanPercent(guesses).ifPresent(skills);
        }
        return skills.getCount() == 0 ? OptionalInt.empty() : OptionalInt.of((int) skills.getAverage());
    }

    private static Position inPlay(Round round) {
        if (round.isOver()) {
            throw new IllegalArgumentException("The round is over");
        }
        return new Position(round);
    }
}
