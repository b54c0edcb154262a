package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.Observable;

/** The share of draws with one score, closing in on its exact chance as the draws grow. */
public final class Settling extends SharedRuns<Plot> {
    // Common enough to settle soon, and rare enough to swing widely first.
    private static final double BEST_CHANCE_TO_WATCH = 0.2;
    private static final int FEWEST_DECADES = 2;
    private static final double HEADROOM = 2.2;

    private final Choice<Score> score;

    Settling(Common common) {
        super(common);
        List<Score> possible =
                lottery.scores().stream().filter(each -> odds.chance(each) > 0).toList();
        score = new Choice<>(
                possible,
                lotto::matches,
                Collections.min(
                        possible,
                        Comparator.comparingDouble(each -> Math.abs(odds.chance(each) - BEST_CHANCE_TO_WATCH))));
    }

    @Override
    public String template() {
        return "lab/lab-settling";
    }

    public Choice<Score> getScore() {
        return score;
    }

    @Override
    List<Observable> options() {
        return List.of(score.valueProperty(), getHidden().onProperty());
    }

    @Override
    ExperimentResult<Plot> read(List<SimulationRun> runs) {
        double exact = odds.chance(score.getValue());
        double decades = runs.stream()
                .mapToDouble(run -> Math.ceil(Math.log10((double) reach(run))))
                .reduce(FEWEST_DECADES, Math::max);
        List<Double> shares = roundShares(Math.min(1, HEADROOM * exact));
        double top = shares.get(shares.size() - 1);
        var plot = new Plot(
                new Plot.Axis(
                        messages.text("lab.drawsAxis"),
                        IntStream.rangeClosed(0, (int) decades)
                                .mapToObj(power -> new Plot.Tick(power / decades, sizes.rough(Math.pow(10, power))))
                                .toList()),
                shares.stream()
                        .map(share -> new Plot.Tick(share / top, sizes.share(share)))
                        .toList(),
                List.of(),
                runs.stream().map(run -> line(run, decades, top)).toList(),
                getHidden().isOn()
                        ? null
                        : new Plot.Tick(exact / top, messages.text("lab.exactLine", sizes.share(exact))));
        if (runs.isEmpty()) {
            return new ExperimentResult<>(
                    messages.text("lab.settlingQuestion"), plot, messages.text("lab.settlingReady"), null);
        }
        Tally tally = runs.get(0).tally();
        return new ExperimentResult<>(
                messages.text("lab.shareAfter", sizes.share(share(tally)), tally.draws()),
                plot,
                messages.text(runs.size() > 1 ? "lab.settlingAgain" : "lab.settlingOnce"),
                null);
    }

    private static long reach(SimulationRun run) {
        return run.length() == RunLength.UNTIL_JACKPOT
                ? run.draws()
                : run.length().draws();
    }

    private List<Plot.Point> line(SimulationRun run, double decades, double top) {
        return run.steps().stream()
                .skip(1)
                .map(tally -> new Plot.Point(Math.log10((double) tally.draws()) / decades, share(tally) / top))
                .toList();
    }

    private double share(Tally tally) {
        return (double) tally.counts().get(lottery.scores().indexOf(score.getValue())) / tally.draws();
    }

    private static List<Double> roundShares(double most) {
        double unit = Math.pow(10, Math.floor(Math.log10(most)) - 2);
        CountScale scale = CountScale.fitting(CountScale.Kind.PLAIN, Math.rint(most / unit));
        return IntStream.rangeClosed(0, scale.lines())
                .mapToObj(line -> scale.count(line) * unit)
                .toList();
    }
}
