package hunch.core.coach;

import java.util.Optional;

/**
 * What best play can make of a position.
 *
 * @param needed the guesses that make a win sure
 * @param guesses the guesses in hand
 * @param chance the chance to win; absent against Tricky and the Liar, where a chance would mislead
 */
public record Prospect(int needed, int guesses, Optional<Chance> chance) {
    /** Returns whether best play cannot lose. */
    public boolean isSure() {
        return needed <= guesses;
    }
}
