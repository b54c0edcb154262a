package hunch.core.detective;

import java.util.Objects;

/**
 * A round: the owl has a draw, and the player writes the tickets.
 *
 * @param seed changes nothing in play; it gives rounds with the same draw different codes
 */
public record RoundSetup(TicketRules rules, Balls draw, int seed) implements DetectiveSetup {
    public static final int SEEDS = 1024;

    public RoundSetup {
        Objects.checkIndex(seed, SEEDS);
        if (!rules.size().isTicket(draw)) {
            throw new IllegalArgumentException("Not a draw: " + draw + " at " + rules.size());
        }
    }
}
