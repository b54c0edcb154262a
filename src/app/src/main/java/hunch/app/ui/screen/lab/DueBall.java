package hunch.app.ui.screen.lab;

import hunch.app.messages.SizeMessages;
import hunch.app.ui.chart.Axis;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.BallRecord;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How often each ball came, and whether the one that has waited longest comes any sooner. */
public final class DueBall extends Experiment<DueBall.BallRun> {
    /** The record of the first so many draws of a series. */
    record BallRun(Simulation simulation, long total, BallRecord balls) implements RunFrame<BallRun> {
        @Override
        public BallRun next() {
            return new BallRun(simulation, total, simulation.balls((int) RunFrame.grow(balls.draws(), total)));
        }

        @Override
        public double progress() {
            return (double) balls.draws() / total;
        }
    }

    private static final double HEADROOM = 1.25;

    private final Choice<RunLength> length;

    DueBall(ExperimentContext context) {
        super(context);
        length = context.lengths(RunLength.TEN_THOUSAND, RunLength.HUNDRED, RunLength.THOUSAND, RunLength.TEN_THOUSAND);
        refreshOn(length.valueProperty());
    }

    @Override
    public String template() {
        return "lab/due-ball";
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    void takeOver(DueBall before) {
        length.setValue(before.length.getValue());
        takeOverRuns(before);
    }

    @Override
    Optional<BallRun> begin() {
        return simulation()
                .map(simulation -> new BallRun(simulation, length.getValue().draws(), simulation.balls(0)));
    }

    @Override
    ExperimentResult describe() {
        double chance = new Odds(lottery()).chanceOfBall();
        if (runs().isEmpty()) {
            return ExperimentResult.of(messages.text("lab.dueQuestion"), messages.text("lab.dueReady"))
                    .with(chart(chance * length.getValue().draws(), null));
        }
        BallRecord balls = runs().get(0).balls();
        double expected = chance * balls.draws();
        // The two shares never quite agree, so a class needs to know how far luck reaches: two standard deviations.
        double reach = 2 * Math.sqrt(expected * (1 - chance));
        SizeMessages sizes = lotto().sizes();
        return ExperimentResult.of(
                        messages.text(
                                "lab.dueCame",
                                sizes.share((double) balls.dueCame() / balls.draws()),
                                sizes.share(chance)),
                        messages.text(
                                "lab.dueFinding",
                                balls.draws(),
                                balls.dueCame(),
                                balls.due(),
                                balls.waited(balls.due()),
                                Math.max(0, Math.round(expected - reach)),
                                Math.min(balls.draws(), Math.round(expected + reach))))
                .with(chart(expected, balls));
    }

    private Chart chart(double expected, @Nullable BallRecord balls) {
        int due = balls == null ? -1 : balls.due();
        List<ChartBar> bars = IntStream.rangeClosed(lottery().from(), lottery().to())
                .mapToObj(number -> new ChartBar(
                        String.valueOf(number),
                        balls == null ? 0 : balls.times(number),
                        number == due ? messages.text("lab.dueMark", due) : "",
                        number == due ? ChartBar.Tone.MARKED : ChartBar.Tone.PLAIN))
                .toList();
        double most = bars.stream().mapToDouble(ChartBar::count).reduce(HEADROOM * expected, Math::max);
        return Chart.ofBars(bars, Axis.ofCounts(most, messages::number))
                .withLevel(
                        expected,
                        messages.text("lab.expectedLine", lotto().sizes().expected(expected)))
                .withCaption(messages.text(lottery().hasSecondDrum() ? "lab.firstDrumAxis" : "lab.ballsAxis"));
    }
}
