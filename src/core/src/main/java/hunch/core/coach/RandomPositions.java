package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Finds positions on the numbers from 1 by playing at random until one fits.
 *
 * @param mostTurns how many guesses may have been made; at least one has
 * @param guesses the guesses left
 */
public record RandomPositions(Host host, int size, int mostTurns, int guesses) {

    // So that a test which nothing passes fails, and does not hang.
    private static final int MOST_TRIES = 200_000;

    /**
     * Returns a round in play that passes the test.
     *
     * @throws IllegalArgumentException if hardly any position of this shape does
     */
    public Round find(Predicate<Round> test, RandomGenerator random) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Round round = play(random);
            if (!round.isOver() && test.test(round)) {
                return round;
            }
        }
        throw new IllegalArgumentException("No position fits: " + this);
    }

    private Round play(RandomGenerator random) {
        int turns = 1 + random.nextInt(mostTurns);
        Round round = Round.start(Setup.random(new Rules(new Scale.Numbers(1, size), turns + guesses, host), random));
        while (round.turns().size() < turns && !round.isOver()) {
            Candidates left = round.candidates();
            round = round.play(left.get(random.nextInt(left.count())));
        }
        return round;
    }
}
