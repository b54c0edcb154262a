package hunch.core.lotto;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Scores draw after draw against one ticket. Every ball is taken from its drum just as {@link Machine} takes it, but
 * bears what it is worth to the ticket in place of its number, so that a draw's score is the sum of its balls.
 */
final class Series {
    // Both drums lie in one array. Its length is a power of two, so that masking an index spares its bounds check.
    private static final int SECOND_DRUM = 128;

    private final Lottery lottery;
    private final int ballsPerDraw;
    private final Places source;
    private final int[] drums = new int[2 * SECOND_DRUM];
    // For each ball of many draws: where the balls still in its drum start, and the worth of all up to this one.
    private final int[] fronts;
    private final int[] sums;
    private final int[] ranks = new int[Places.DRAWS_AT_ONCE];
    private int next = ranks.length;

    Series(Ticket ticket, long seed) {
        lottery = ticket.lottery();
        ballsPerDraw = lottery.picks() + lottery.extraBalls();
        source = new Places(
                seed, IntStream.range(0, ballsPerDraw).map(this::choices).toArray());
        fronts = new int[ballsPerDraw * ranks.length];
        sums = new int[fronts.length];
        Arrays.setAll(fronts, ball -> front(ball % ballsPerDraw));
        for (int pick = 0; pick < lottery.picks(); pick++) {
            // With repeats each number has a bit of its own, so that one drawn twice counts once.
            int worth = lottery.repeats() ? 1 << pick : lottery.extraBalls() + 1;
            drums[ticket.numbers().get(pick) - lottery.from()] = worth;
        }
        ticket.extras().forEach(number -> drums[SECOND_DRUM + number - 1] = 1);
    }

    /** Draws once more, and returns the score's place in {@link Lottery#scores()}. */
    int next() {
        if (next == ranks.length) {
            drawMany(source.next());
            next = 0;
        }
        return ranks[next++];
    }

    private boolean isSecond(int ball) {
        return ball >= lottery.picks() && lottery.hasSecondDrum();
    }

    private int front(int ball) {
        return isSecond(ball) ? SECOND_DRUM + ball - lottery.picks() : ball;
    }

    private int choices(int ball) {
        int end = isSecond(ball) ? SECOND_DRUM + lottery.extraTo() : lottery.pool();
        return lottery.repeats() ? end : end - front(ball);
    }

    private void drawMany(long[] places) {
        if (lottery.repeats()) {
            takeAndPutBack(places);
            return;
        }
        take(drums, fronts, places, sums);
        int before = 0;
        for (int draw = 0; draw < ranks.length; draw++) {
            int last = (draw + 1) * ballsPerDraw - 1;
            // The bonus ball is worth half of a main one.
            ranks[draw] = sums[last] - before - (lottery.bonus() ? (sums[last] - sums[last - 1]) / 2 : 0);
            before = sums[last];
        }
    }

    // One long loop over all the balls: starting a short one for each draw costs more than its balls do.
    private static void take(int[] drums, int[] fronts, long[] places, int[] sums) {
        int mask = drums.length - 1;
        int sum = 0;
        for (int ball = 0; ball < sums.length; ball++) {
            int front = fronts[ball] & mask;
            int place = (front + Places.place(places[ball])) & mask;
            int taken = drums[place];
            drums[place] = drums[front];
            drums[front] = taken;
            sum += taken;
            sums[ball] = sum;
        }
    }

    private void takeAndPutBack(long[] places) {
        for (int draw = 0; draw < ranks.length; draw++) {
            int seen = 0;
            for (int pick = 0; pick < ballsPerDraw; pick++) {
                seen |= drums[Places.place(places[draw * ballsPerDraw + pick])];
            }
            ranks[draw] = Integer.bitCount(seen);
        }
    }
}
