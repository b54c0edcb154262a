package hunch.core.lotto;

import hunch.core.chance.SplitMix;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Plays one ticket against an endless, fixed series of real draws. The series comes in chunks, each with a generator of
 * its own, so a seed gives the same counts on any number of cores and in steps of any size.
 */
public final class Simulation {
    private static final int CHUNK = 1 << 14;

    private final Ticket ticket;
    private final Lottery lottery;
    private final long seed;

    /** Fixes the ticket and the series. Tickets of one lottery meet the same draws under the same seed. */
    public Simulation(Ticket ticket, long seed) {
        this.ticket = ticket;
        this.lottery = ticket.lottery();
        this.seed = SplitMix.at(seed, 0);
    }

    public Ticket ticket() {
        return ticket;
    }

    /** Returns one draw of the series, counting from 0. */
    public Draw draw(long index) {
        return Draw.of(
                ticket, ballsOf(index / CHUNK).skip(index % CHUNK).findFirst().orElseThrow());
    }

    /** Plays one of endless separate lives, counting from 0. */
    public Life life(int index) {
        long start = (long) index * CHUNK;
        return new Life(lottery, chunk(index), draw -> draw(start + draw));
    }

    /** Returns what each main ball did in the first so many draws. */
    public BallRecord balls(int draws) {
        var record = new BallRecord(lottery);
        LongStream.iterate(0, chunk -> chunk + 1)
                .boxed()
                .flatMap(this::ballsOf)
                .limit(draws)
                .forEachOrdered(record::add);
        return record;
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
        DrawScorer scorer = chunk(chunk);
        int first = (int) Math.max(0, start - chunk * CHUNK);
        int limit = (int) Math.min(CHUNK, end - chunk * CHUNK);
        long[] counts = new long[lottery.scores().size()];
        int stopScore = stopAtJackpot ? counts.length - 1 : -1;
        for (int draw = 0; draw < limit; draw++) {
            int score = scorer.next();
            if (draw >= first) {
                counts[score]++;
                if (score == stopScore) {
                    break;
                }
            }
        }
        return Tally.of(counts);
    }

    private Stream<List<Integer>> ballsOf(long chunk) {
        var machine = Machine.of(lottery, Places.DRAWS_AT_ONCE);
        var places = new Places(SplitMix.at(seed, chunk), machine.choices());
        return IntStream.range(0, CHUNK).mapToObj(draw -> {
            if (draw % Places.DRAWS_AT_ONCE == 0) {
                machine.take(places.next());
            }
            return machine.balls(draw % Places.DRAWS_AT_ONCE);
        });
    }

    private DrawScorer chunk(long index) {
        return new DrawScorer(ticket, SplitMix.at(seed, index));
    }
}
