package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.BallRecord;
import hunch.core.lotto.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.Observable;

/** How often each ball came, and whether the one that has waited longest comes any sooner. */
public final class DueBall extends Experiment<DueBall.Counted, Plot> {
    /** The record of the first so many draws of a series. */
    record Counted(Simulation simulation, long total, BallRecord balls) implements Snapshot<Counted> {
        @Override
        public Counted next() {
            return new Counted(simulation, total, simulation.balls((int) Snapshot.grow(balls.draws(), total)));
        }

        @Override
        public double progress() {
            return (double) balls.draws() / total;
        }
    }

    private final Choice<RunLength> length;

    DueBall(ExperimentContext apparatus) {
        super(apparatus, new ExperimentRunner<>(apparatus));
        length = apparatus.lengths(
                RunLength.TEN_THOUSAND, List.of(RunLength.HUNDRED, RunLength.THOUSAND, RunLength.TEN_THOUSAND));
    }

    @Override
    public String template() {
        return "lab/lab-due";
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    @Override
    List<Observable> options() {
        return List.of(length.valueProperty());
    }

    @Override
    Optional<Counted> begin() {
        return apparatus
                .simulation()
                .map(simulation -> new Counted(simulation, length.getValue().draws(), simulation.balls(0)));
    }

    @Override
    ExperimentResult<Plot> read(List<Counted> runs) {
        if (runs.isEmpty()) {
            return new ExperimentResult<>(
                    messages.text("lab.dueQuestion"),
                    plot(length.getValue().draws(), number -> 0, number -> ""),
                    messages.text("lab.dueReady"),
                    null);
        }
        BallRecord balls = runs.get(0).balls();
        int due = balls.due();
        return new ExperimentResult<>(
                messages.text(
                        "lab.dueCame",
                        sizes.share((double) balls.dueCame() / balls.draws()),
                        sizes.share(odds.chanceOfBall())),
                plot(balls.draws(), balls::times, number -> number == due ? messages.text("lab.dueMark", due) : ""),
                finding(balls),
                null);
    }

    // The two shares never quite agree, so a class needs to know how far luck alone reaches: two standard deviations.
    private String finding(BallRecord balls) {
        double expected = odds.chanceOfBall() * balls.draws();
        double reach = 2 * Math.sqrt(expected * (1 - odds.chanceOfBall()));
        return messages.text(
                "lab.dueFinding",
                balls.draws(),
                balls.dueCame(),
                balls.due(),
                balls.waited(balls.due()),
                Math.max(0, Math.round(expected - reach)),
                Math.min(balls.draws(), Math.round(expected + reach)));
    }

    private Plot plot(long draws, IntUnaryOperator times, IntFunction<String> mark) {
        double expected = odds.chanceOfBall() * draws;
        int most = numbers().map(times).max().orElseThrow();
        CountScale scale = CountScale.fitting(CountScale.Kind.PLAIN, Math.max(most, expected * 1.25));
        double width = 1.0 / lottery.pool();
        return new Plot(
                new Plot.Axis(
                        messages.text(lottery.hasSecondDrum() ? "lab.firstDrumAxis" : "lab.ballsAxis"),
                        numbers()
                                .mapToObj(number ->
                                        new Plot.Tick((number - lottery.from() + 0.5) * width, String.valueOf(number)))
                                .toList()),
                scale.ticks(messages::number),
                numbers()
                        .mapToObj(number -> new Plot.Column(
                                (number - lottery.from()) * width,
                                width,
                                scale.share(times.applyAsInt(number)),
                                mark.apply(number)))
                        .toList(),
                List.of(),
                awaitsPrediction()
                        ? null
                        : new Plot.Tick(
                                scale.share(expected), messages.text("lab.expectedLine", sizes.expected(expected))));
    }

    private IntStream numbers() {
        return IntStream.rangeClosed(lottery.from(), lottery.to());
    }
}
