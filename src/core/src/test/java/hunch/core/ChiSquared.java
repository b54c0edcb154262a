package hunch.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Pearson's test, for seeded samples. */
public final class ChiSquared {
    private static final double Z_FOR_ONE_IN_A_THOUSAND = 3.09;

    private ChiSquared() {}

    /** Fails if a fair sample would stray this far less than once in a thousand (Wilson-Hilferty bound). */
    public static void assertFits(long[] counts, IntToDoubleFunction chance) {
        long total = Arrays.stream(counts).sum();
        double statistic = 0;
        for (int cell = 0; cell < counts.length; cell++) {
            double expected = total * chance.applyAsDouble(cell);
            statistic += Math.pow(counts[cell] - expected, 2) / expected;
        }
        int freedom = counts.length - 1;
        double spread = 2.0 / (9 * freedom);
        assertThat(statistic)
                .isLessThan(freedom * Math.pow(1 - spread + Z_FOR_ONE_IN_A_THOUSAND * Math.sqrt(spread), 3));
    }
}
