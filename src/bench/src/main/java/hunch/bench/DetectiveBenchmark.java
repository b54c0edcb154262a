package hunch.bench;

import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveResult;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a player of Detective waits for, in a heap of 128 MB. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Fork(value = 3, jvmArgsAppend = "-Xmx128m")
public class DetectiveBenchmark {
    // These leave 1,980 draws, near the most that a probe is ever measured against one by one.
    private final DetectiveGame twoTickets =
            DetectiveGame.start(Setups.TICKETS).play(Balls.of(1, 2, 3, 4, 5)).play(Balls.of(1, 6, 7, 8, 9));

    @State(Scope.Benchmark)
    public static class Cases {
        @Param({"1", "2", "3", "4", "5", "6", "7"})
        int level;

        int seed;
    }

    /** The first in a new JVM, which is the slowest. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Measurement(iterations = 1)
    public DetectiveResult answerAndGradeATicket() {
        return twoTickets.play(Balls.of(1, 2, 3, 6, 11)).result();
    }

    /** The mean of the first hundred in a new JVM. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Measurement(iterations = 100)
    public DetectiveGame dealACase(Cases cases) {
        return DetectiveGame.start(new CaseSetup(CaseLevel.of(cases.level), cases.seed++));
    }
}
