package hunch.bench;

import hunch.app.model.PupilMark;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.HandInReader;
import hunch.app.service.school.MarksExport;
import hunch.app.service.school.Register;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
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

/** A thousand lines in a quoted mail, found, replayed, marked and written as CSV, once in each new JVM. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(10)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class MarksBenchmark {
    private static final int PUPILS = 1000;

    private final Assignment assignment = new Assignment(Rules.classic(Scale.Kind.NUMBER), 3, false, 1);
    private final String mail = IntStream.range(0, PUPILS)
            .mapToObj(seat -> "> Here is mine: " + handIn(seat).line())
            .collect(Collectors.joining("\n"));

    @Benchmark
    public StringBuilder thousandLines() throws IOException {
        List<HandIn> handIns =
                new HandInReader(HandInMatcher.of(assignment)).pasted(mail).handIns();
        if (handIns.size() != PUPILS) {
            throw new IllegalStateException("Marked only " + handIns.size());
        }
        var csv = new StringBuilder();
        TableWriter.csv(
                MarksExport.of(
                        new Register(List.of()),
                        handIns.stream().map(PupilMark::of).toList()),
                csv);
        return csv;
    }

    // Guessing at random gives long rounds with many mistakes to name, which is the most work.
    private HandIn handIn(int seat) {
        var pupil = PlayerName.of("Pupil " + seat);
        var random = new SplittableRandom(seat);
        var rounds = new ArrayList<Round>();
        for (Setup setup : assignment.setups(pupil)) {
            Round round = Round.start(setup);
            while (!round.isOver()) {
                String guess = setup.rules()
                        .scale()
                        .label(random.nextInt(setup.rules().scale().size()));
                round = round.guess(guess) instanceof GuessResult.Accepted accepted ? accepted.round() : round;
            }
            rounds.add(round);
        }
        return new HandIn(assignment, pupil, rounds, Set.of());
    }
}
