package hunch.core.lotto;

import hunch.core.chance.SplitMix;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.stream.LongStream;

/**
 * Plays one ticket against an endless, fixed series of real draws. The series comes in chunks, each with a generator of
 * its own, so a seed gives the same counts on any number of cores and in steps of any size.
 */
public final class Simulation {
    private static final int CHUNK = 1 << 14;

    private final Lottery lottery;
    private final java.util.List<Integer> extras;
    private final long seed;
    // A bit for each ticket number, so that one drawn twice counts once.
    private final int[] bitOfBall;

    /** Fixes the ticket and the series. */
    public Simulation(Ticket ticket, long seed) {
        this.lottery = ticket.lottery();
        this.extras = ticket.extras();
        this.seed = SplitMix.at(seed, 0);
        bitOfBall = new int[lottery.pool()];
        for (int pick = 0; pick < lottery.picks(); pick++) {
            bitOfBall[ticket.numbers().get(pick) - lottery.from()] = 1 << pick;
        }
    }

    /** Returns the tally after this many more draws. Uses every core. */
    public Tally play(Tally soFar, long draws) {
        return play(soFar, draws, false);
    }

    /** Returns the tally at the first jackpot, or after this many more draws if that comes sooner. */
    public Tally playUntilJackpot(Tally soFar, long atMost) {
        return play(soFar, atMost, true);
    }

    private Tally play(Tally soFar, long draws, boolean stopAtJackpot) {
        long start = soFar.draws();
        long end = Math.addExact(start, draws);
        BinaryOperator<Tally> inOrder = (first, then) -> stopAtJackpot && first.hasJackpot() ? first : first.plus(then);
        return inOrder.apply(
                soFar,
                LongStream.rangeClosed(start / CHUNK, (end - 1) / CHUNK)
                        .parallel()
                        .mapToObj(chunk -> playChunk(chunk, start, end, stopAtJackpot))
                        .reduce(Tally.empty(lottery), inOrder));
    }

    private Tally playChunk(long chunk, long start, long end, boolean stopAtJackpot) {
        var random = new SplittableRandom(SplitMix.at(seed, chunk));
        var drum = new Drum(lottery.pool(), lottery.picks() + (lottery.bonus() ? 1 : 0), !lottery.repeats());
        var second = new Drum(lottery.extraTo(), lottery.extraPicks(), true);
        int first = (int) Math.max(0, start - chunk * CHUNK);
        int limit = (int) Math.min(CHUNK, end - chunk * CHUNK);
        long[] counts = new long[lottery.scores().size()];
        int stopScore = stopAtJackpot ? counts.length - 1 : -1;
        for (int draw = 0; draw < limit; draw++) {
            int score = score(drum.draw(random), second.draw(random));
            if (draw >= first) {
                counts[score]++;
                if (score == stopScore) {
                    break;
                }
            }
        }
        return new Tally(Arrays.stream(counts).boxed().toList());
    }

    private int score(int[] balls, int[] extraBalls) {
        int matched = 0;
        for (int pick = 0; pick < lottery.picks(); pick++) {
            matched |= bitOfBall[balls[pick]];
        }
        int extra = lottery.bonus() ? Integer.bitCount(bitOfBall[balls[lottery.picks()]]) : 0;
        for (int ball : extraBalls) {
            extra += extras.contains(ball + 1) ? 1 : 0;
        }
        return Integer.bitCount(matched) * (lottery.extraBalls() + 1) + extra;
    }
}
