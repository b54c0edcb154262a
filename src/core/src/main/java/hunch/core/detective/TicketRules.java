package hunch.core.detective;

import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.random.RandomGenerator;

/**
 * The rules of a round of Detective.
 *
 * @param allowed how many tickets the player may write
 */
public record TicketRules(DrawSize size, int allowed) implements DetectiveRules {
    /** Throws {@link RefusedException} if too few or too many tickets are allowed. */
    public TicketRules {
        if (allowed < 1 || allowed > Rules.MAX_GUESSES) {
            throw new RefusedException(new Refusal.GuessCount(Rules.MAX_GUESSES));
        }
        if (!DrawSize.forRounds().contains(size)) {
            throw new IllegalArgumentException("Not a size for rounds: " + size);
        }
    }

    /** Returns the rules with the usual number of tickets. */
    public static TicketRules of(DrawSize size) {
        return new TicketRules(size, size.tickets());
    }

    /** Returns a round in which each draw is equally likely. */
    @Override
    public RoundSetup randomSetup(RandomGenerator random) {
        return withDraw(size.draw(random.nextInt(size.drawCount())), random);
    }

    /** Returns a round with a draw that somebody chose. */
    public RoundSetup withDraw(Balls draw, RandomGenerator random) {
        return new RoundSetup(this, draw, random.nextInt(RoundSetup.SEEDS));
    }
}
