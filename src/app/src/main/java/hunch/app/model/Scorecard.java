package hunch.app.model;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Some rounds, added up. Abandoned ones are played and not won, so that giving up does not flatter the record.
 *
 * @param winsByGuesses the wins in one guess, in two, and so on up to the most that were allowed
 * @param skill the mean, over the rounds that have one and had no hints
 * @param luck the mean, against the fair host
 * @param ruleSets how many different rules the rounds had
 */
public record Scorecard(int played, List<Integer> winsByGuesses, OptionalInt skill, OptionalDouble luck, int ruleSets) {
    public int won() {
        return winsByGuesses.stream().mapToInt(Integer::intValue).sum();
    }
}
