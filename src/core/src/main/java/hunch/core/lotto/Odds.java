package hunch.core.lotto;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/** The exact odds of each score in a lottery. Immutable. */
public final class Odds {
    private final Lottery lottery;
    private final BigInteger total;

    public Odds(Lottery lottery) {
        this.lottery = lottery;
        total = lottery.repeats()
                ? BigInteger.valueOf(lottery.pool()).pow(lottery.picks())
                : choose(lottery.pool(), lottery.picks()).multiply(choose(lottery.extraTo(), lottery.extraPicks()));
    }

    /** Returns how many of the equally likely draws give this score. */
    public BigInteger ways(Score score) {
        int picks = lottery.picks();
        int matches = score.matches();
        if (lottery.bonus()) {
            return choose(picks, matches)
                    .multiply(choose(1, score.extra()))
                    .multiply(choose(lottery.pool() - picks - 1, picks - matches - score.extra()));
        }
        BigInteger main = lottery.repeats()
                ? choose(picks, matches).multiply(sequencesWithAll(matches, lottery.pool() - picks, picks))
                : sets(picks, lottery.pool(), matches);
        return main.multiply(sets(lottery.extraPicks(), lottery.extraTo(), score.extra()));
    }

    /** Returns how many of the equally likely draws give this score, or one later in {@link Lottery#scores()}. */
    public BigInteger waysAtLeast(Score score) {
        return lottery.scores().stream()
                .dropWhile(earlier -> !earlier.equals(score))
                .map(this::ways)
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /**
     * Returns how many equally likely draws there are: sets of balls, or sequences where balls are put back. With a
     * bonus ball it counts the tickets that one draw could meet, which gives the same odds in the published figures.
     */
    public BigInteger total() {
        return total;
    }

    /** Returns the chance of this score, from 0 to 1. */
    public double chance(Score score) {
        return share(ways(score));
    }

    /** Returns N in "1 in N" to two decimals, or nothing if this score cannot happen. */
    public Optional<BigDecimal> oneIn(Score score) {
        return oneIn(ways(score));
    }

    /** Returns N in "1 in N" to two decimals for so many of the draws, or nothing for none of them. */
    public Optional<BigDecimal> oneIn(BigInteger ways) {
        return ways.signum() == 0
                ? Optional.empty()
                : Optional.of(new BigDecimal(total).divide(new BigDecimal(ways), 2, RoundingMode.HALF_UP));
    }

    /** Returns the chance that this score comes at least once in so many draws. */
    public double chanceWithin(Score score, long draws) {
        // Not 1 - pow(1 - chance, draws), in which a rare enough chance is lost.
        return draws == 0 ? 0 : -Math.expm1((double) draws * Math.log1p(-chance(score)));
    }

    /** Returns the chance that one given number is among the main balls of a draw. */
    public double chanceOfBall() {
        return lottery.repeats()
                ? 1 - Math.pow(1 - 1.0 / lottery.pool(), lottery.picks())
                : (double) lottery.picks() / lottery.pool();
    }

    /**
     * Returns how far apart luck usually leaves two tickets' totals of matched balls, extra ones too, after the same
     * draws: two standard deviations, rounded up.
     */
    public long usualGap(Ticket first, Ticket second, long draws) {
        int pool = lottery.pool();
        double onlyOne = lottery.repeats()
                ? Math.pow(1 - 1.0 / pool, lottery.picks()) - Math.pow(1 - 2.0 / pool, lottery.picks())
                : oneButNotAnother(lottery.picks() + (lottery.bonus() ? 1 : 0), pool);
        // Shared numbers cancel. The covariances of the rest cancel too, but for one pair for each number.
        double variance = 2 * unshared(first.numbers(), second.numbers()) * onlyOne
                + 2
                        * unshared(first.extras(), second.extras())
                        * oneButNotAnother(lottery.extraPicks(), lottery.extraTo());
        return (long) Math.ceil(2 * Math.sqrt(variance * draws));
    }

    /** Returns so many of the equally likely draws as a chance, from 0 to 1. */
    public double share(BigInteger ways) {
        return ways.doubleValue() / total.doubleValue();
    }

    /** The chance that a draw holds one given ball and lacks another. */
    private static double oneButNotAnother(int taken, int pool) {
        return pool < 2 ? 0 : (double) taken * (pool - taken) / (pool * (pool - 1));
    }

    private static long unshared(List<Integer> numbers, List<Integer> others) {
        return numbers.stream().filter(number -> !others.contains(number)).count();
    }

    private static BigInteger sets(int picks, int pool, int matches) {
        return choose(picks, matches).multiply(choose(pool - picks, picks - matches));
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
        BigInteger ways = count < 0 ? BigInteger.ZERO : BigInteger.ONE;
        for (int taken = 0; taken < count; taken++) {
            ways = ways.multiply(BigInteger.valueOf((long) from - taken)).divide(BigInteger.valueOf(taken + 1L));
        }
        return ways;
    }
}
