package hunch.bench;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Drawing and scoring 6 of 39, beside the fastest peer. Scores are millions of draws a second. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(DrawBenchmark.DRAWS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class DrawBenchmark {
    static final int DRAWS = 2_000_000;
    private static final Lottery LOTTERY = Lottery.CLASSIC;

    private final Ticket ticket = Ticket.parse(LOTTERY, "3 9 12 20 31 38");
    private final Simulation simulation = new Simulation(ticket, 1);
    private final ForkJoinPool oneThread = new ForkJoinPool(1);
    /** For the peer, which takes any generator: its quickest ones. */
    @State(Scope.Benchmark)
    public static class Peer {
        @Param({"SPLIT_MIX_64", "XO_RO_SHI_RO_128_PP", "XO_SHI_RO_128_PP"})
        public RandomSource source = RandomSource.SPLIT_MIX_64;
    }

    @Benchmark
    public Tally hunchOnOneCore() throws InterruptedException, ExecutionException {
        var done = new CompletableFuture<Tally>();
        // Not join(), which would lend this thread to the work.
        oneThread.execute(() -> done.complete(hunchOnEveryCore()));
        return done.get();
    }

    @Benchmark
    public Tally hunchOnEveryCore() {
        return simulation.play(Tally.empty(LOTTERY), DRAWS);
    }

    @Benchmark
    public long[] combinationSampler(Peer peer) {
        var sampler = new CombinationSampler(peer.source.create(1L), LOTTERY.pool(), LOTTERY.picks());
        long onTicket = ticket.numbers().stream()
                .mapToLong(number -> 1L << (number - 1))
                .sum();
        long[] counts = new long[LOTTERY.picks() + 1];
        for (int draw = 0; draw < DRAWS; draw++) {
            long drawn = 0;
            for (int ball : sampler.sample()) {
                drawn |= 1L << ball;
            }
            counts[Long.bitCount(drawn & onTicket)]++;
        }
        return counts;
    }
}
