package hunch.bench;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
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

/** Drawing and scoring 6 of 39, and 5 of 50 with 2 of 12, beside the fastest peer. Scores are millions of draws a second. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(DrawBenchmark.DRAWS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class DrawBenchmark {
    // In place of Hunch's flags, which would slow the peer.
    private static final String PEER_FLAGS = "-XX:+UseSerialGC";
    static final int DRAWS = 2_000_000;
    private static final Lottery LOTTERY = Lottery.CLASSIC;
    private static final Lottery TWO_DRUMS = Preset.EUROMILLIONS.lottery();

    private final Ticket ticket = Ticket.parse(LOTTERY, "3 9 12 20 31 38");
    private final Simulation simulation = new Simulation(ticket, 1);
    private final Ticket twoDrumTicket = Ticket.parse(TWO_DRUMS, "3 9 12 20 31 + 4 11");
    private final Simulation twoDrumSimulation = new Simulation(twoDrumTicket, 1);
    private final ForkJoinPool oneThread = new ForkJoinPool(1);

    /** For the peer, which takes any generator: its quickest ones. */
    @State(Scope.Benchmark)
    public static class Peer {
        @Param({"SPLIT_MIX_64", "XO_RO_SHI_RO_128_PP", "XO_SHI_RO_128_PP"})
        public RandomSource source = RandomSource.SPLIT_MIX_64;
    }

    @Benchmark
    public Tally hunchOnOneCore() throws InterruptedException, ExecutionException {
        return onOneCore(this::hunchOnEveryCore);
    }

    @Benchmark
    public Tally hunchOnEveryCore() {
        return simulation.play(Tally.empty(LOTTERY), DRAWS);
    }

    @Benchmark
    @Fork(jvmArgs = PEER_FLAGS)
    public long[] combinationSampler(Peer peer) {
        var sampler = new CombinationSampler(peer.source.create(1L), LOTTERY.pool(), LOTTERY.picks());
        long onTicket = bits(ticket.numbers());
        long[] counts = new long[LOTTERY.picks() + 1];
        for (int draw = 0; draw < DRAWS; draw++) {
            counts[matches(sampler.sample(), onTicket)]++;
        }
        return counts;
    }

    @Benchmark
    public Tally twoDrumsHunchOnOneCore() throws InterruptedException, ExecutionException {
        return onOneCore(() -> twoDrumSimulation.play(Tally.empty(TWO_DRUMS), DRAWS));
    }

    @Benchmark
    @Fork(jvmArgs = PEER_FLAGS)
    public long[] twoDrumsCombinationSampler(Peer peer) {
        UniformRandomProvider random = peer.source.create(1L);
        var first = new CombinationSampler(random, TWO_DRUMS.pool(), TWO_DRUMS.picks());
        var second = new CombinationSampler(random, TWO_DRUMS.extraTo(), TWO_DRUMS.extraPicks());
        long numbers = bits(twoDrumTicket.numbers());
        long extras = bits(twoDrumTicket.extras());
        long[] counts = new long[TWO_DRUMS.scores().size()];
        for (int draw = 0; draw < DRAWS; draw++) {
            counts[
                    matches(first.sample(), numbers) * (TWO_DRUMS.extraPicks() + 1)
                            + matches(second.sample(), extras)]++;
        }
        return counts;
    }

    private Tally onOneCore(Supplier<Tally> work) throws InterruptedException, ExecutionException {
        var done = new CompletableFuture<Tally>();
        // Not join(), which would lend this thread to the work.
        oneThread.execute(() -> done.complete(work.get()));
        return done.get();
    }

    private static long bits(List<Integer> numbers) {
        return numbers.stream().mapToLong(number -> 1L << (number - 1)).sum();
    }

    private static int matches(int[] balls, long onTicket) {
        long drawn = 0;
        for (int ball : balls) {
            drawn |= 1L << ball;
        }
        return Long.bitCount(drawn & onTicket);
    }
}
