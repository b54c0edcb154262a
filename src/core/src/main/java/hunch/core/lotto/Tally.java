package hunch.core.lotto;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How often each score came up.
 *
 * @param counts by score, from 0 to the jackpot; with extra balls, in the order of {@link Lottery#scores()}
 */
public record Tally(List<Long> counts) {
    public Tally {
        counts = List.copyOf(counts);
    }

    public static Tally empty(Lottery lottery) {
        return new Tally(Collections.nCopies(lottery.scores().size(), 0L));
    }

    public long draws() {
        return counts.stream().mapToLong(Long::longValue).sum();
    }

    /** Returns whether every number matched in some draw. */
    public boolean hasJackpot() {
        return counts.get(counts.size() - 1) > 0;
    }

    /** Returns how many draws had the score at this place in the counts, or a later one. */
    public long atLeast(int rank) {
        return counts.stream().skip(rank).mapToLong(Long::longValue).sum();
    }

    static Tally of(long[] counts) {
        return new Tally(Arrays.stream(counts).boxed().toList());
    }

    Tally plus(Tally other) {
        return new Tally(IntStream.range(0, counts.size())
                .mapToObj(score -> counts.get(score) + other.counts.get(score))
                .toList());
    }
}
