package hunch.core.detective;

import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * A round: the owl has a draw, and the player writes the tickets.
 *
 * @param allowed how many tickets the player may write
 * @param seed changes nothing in play; it gives rounds with the same draw different codes
 */
public record RoundSetup(DrawSize size, int allowed, Balls draw, int seed) implements DetectiveSetup {
    public static final int SEEDS = 1024;

    /** Throws {@link RefusedException} if too few or too many tickets are allowed. */
    public RoundSetup {
        Objects.checkIndex(seed, SEEDS);
        if (allowed < 1 || allowed > Rules.MAX_GUESSES) {
            throw new RefusedException(new Refusal.GuessCount(Rules.MAX_GUESSES));
        }
        if (!DrawSize.forRounds().contains(size) || !size.isTicket(draw)) {
            throw new IllegalArgumentException("Not a round: " + draw + " at " + size);
        }
    }

    /** Returns a round in which each draw is equally likely. */
    public static RoundSetup random(DrawSize size, int allowed, RandomGenerator random) {
        return withDraw(size, allowed, size.draw(random.nextInt(size.drawCount())), random);
    }

    /** Returns a round with a draw that somebody chose. */
    public static RoundSetup withDraw(DrawSize size, int allowed, Balls draw, RandomGenerator random) {
        return new RoundSetup(size, allowed, draw, random.nextInt(SEEDS));
    }

    @Override
    public RoundSetup another(RandomGenerator random) {
        return random(size, allowed, random);
    }
}
