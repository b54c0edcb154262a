package hunch.bench;

import hunch.core.coach.Advice;
import hunch.core.coach.Coach;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The coach's first answer in a new JVM, which is its slowest: nothing is loaded, compiled or solved yet. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(8)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class CoachBenchmark {
    private final Setup million = new Setup(new Rules(new Scale.Numbers(1, 1_000_000), 30, Host.FAIR), 999_999, 0);
    private final Round fresh = Round.start(million);
    private final Round longest =
            Round.replay(million, IntStream.range(0, 30).boxed().toList());
    private final Round liar = Round.start(new Setup(new Rules(new Scale.Numbers(1, 100), 10, Host.LIAR), 0, 0));

    @Benchmark
    public Advice adviceAtAMillion() {
        return Coach.advise(fresh);
    }

    @Benchmark
    public Review reviewOfThirtyGuessesAtAMillion() {
        return Coach.review(longest);
    }

    @Benchmark
    public Advice adviceAgainstTheLiarAtAHundred() {
        return Coach.advise(liar);
    }
}
