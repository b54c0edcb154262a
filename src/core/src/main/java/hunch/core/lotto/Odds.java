package hunch.core.lotto;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The exact odds of each score in a lottery. Immutable. */
public final class Odds {
    private final List<BigInteger> ways;
    private final BigInteger total;

    /** Counts the draws that give each score. */
    public Odds(Lottery lottery) {
        int picks = lottery.picks();
        int others = lottery.pool() - picks;
        ways = IntStream.rangeClosed(0, picks)
                .mapToObj(score -> choose(picks, score)
                        .multiply(
                                lottery.repeats()
                                        ? sequencesWithAll(score, others, picks)
                                        : choose(others, picks - score)))
                .toList();
        total = lottery.repeats() ? BigInteger.valueOf(lottery.pool()).pow(picks) : choose(lottery.pool(), picks);
    }

    /** Returns how many of the equally likely draws give this score. */
    public BigInteger ways(int score) {
        return ways.get(score);
    }

    /** Returns how many equally likely draws there are: sets of balls, or sequences where balls are put back. */
    public BigInteger total() {
        return total;
    }

    /** Returns the chance of this score, from 0 to 1. */
    public double chance(int score) {
        return ways(score).doubleValue() / total.doubleValue();
    }

    /** Returns N in "1 in N" to two decimals, or nothing if this score cannot happen. */
    public Optional<BigDecimal> oneIn(int score) {
        return ways(score).signum() == 0
                ? Optional.empty()
                : Optional.of(new BigDecimal(total).divide(new BigDecimal(ways(score)), 2, RoundingMode.HALF_UP));
    }

    // Inclusion and exclusion: sequences over `wanted + others` balls in which none of the wanted is missing.
    private static BigInteger sequencesWithAll(int wanted, int others, int length) {
        BigInteger sum = BigInteger.ZERO;
        for (int missing = 0; missing <= wanted; missing++) {
            BigInteger term = choose(wanted, missing)
                    .multiply(
                            BigInteger.valueOf((long) others + wanted - missing).pow(length));
            sum = missing % 2 == 0 ? sum.add(term) : sum.subtract(term);
        }
        return sum;
    }

    private static BigInteger choose(int from, int count) {
        BigInteger ways = BigInteger.ONE;
        for (int taken = 0; taken < count; taken++) {
            ways = ways.multiply(BigInteger.valueOf((long) from - taken)).divide(BigInteger.valueOf(taken + 1L));
        }
        return ways;
    }
}
