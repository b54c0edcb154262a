package hunch.core;

import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Builds rounds on the numbers from 1, by value and not by position. */
public final class Rounds {
    /** A seed with which the Liar never lies. */
    public static final int NO_LIE = 31;

    private Rounds() {}

    public static Rules upTo(int size, int guesses, Host host) {
        return new Rules(new Scale.Numbers(1, size), guesses, host);
    }

    public static Round classic(int secret, int... guesses) {
        return played(Rules.classic(Scale.Kind.NUMBER), secret, 0, guesses);
    }

    public static Round played(Rules rules, int secret, int seed, int... guesses) {
        return Round.replay(
                new Setup(rules, secret - 1, seed),
                Arrays.stream(guesses).mapToObj(value -> value - 1).toList());
    }

    public static Round guess(Round round, int position) {
        return round.play(position);
    }

    /** Plays to the end with guesses that are new but otherwise thoughtless. */
    public static Round playAtRandom(Setup setup, RandomGenerator random) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            int position = random.nextInt(setup.rules().scale().size());
            round = round.clueFor(position).isEmpty() ? guess(round, position) : round;
        }
        return round;
    }

    public static List<Clue> clues(Round round) {
        return round.turns().stream().map(Turn::clue).toList();
    }
}
