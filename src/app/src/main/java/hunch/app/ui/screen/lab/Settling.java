package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.app.ui.chart.Axis;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartLine;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The share of draws with one score, closing in on its exact chance as the draws grow. */
record Settling(Messages messages, Lottery lottery, Score score, boolean oddsHidden) {
    // Common enough to settle soon, and rare enough to swing widely first.
    private static final double BEST_CHANCE_TO_WATCH = 0.2;
    private static final int FEWEST_DECADES = 2;
    private static final double HEADROOM = 2.2;

    /** The scores that can happen. Of two that are as good to watch, it opens on the higher. */
    static Choice<Score> scores(Messages messages, Lottery lottery) {
        var odds = new Odds(lottery);
        List<Score> possible =
                lottery.scores().stream().filter(each -> odds.chance(each) > 0).toList();
        ToDoubleFunction<Score> distance = each -> Math.abs(odds.chance(each) - BEST_CHANCE_TO_WATCH);
        Score first = possible.stream()
                .reduce((low, high) -> distance.applyAsDouble(high) <= distance.applyAsDouble(low) ? high : low)
                .orElseThrow();
        return new Choice<>(possible, messages.about(lottery)::matches, first);
    }

    /** Takes the runs newest first. */
    ExperimentResult describe(List<SimulationRun> runs) {
        SizeMessages sizes = messages.about(lottery).sizes();
        double exact = new Odds(lottery).chance(score);
        // Wherever a run ended is on the scale, however unlikely that was.
        double most = runs.stream()
                .filter(SimulationRun::isLast)
                .mapToDouble(run -> share(run.tally()))
                .reduce(Math.min(1, HEADROOM * exact), Math::max);
        Axis up = Axis.ofShares(most, sizes::share);
        List<ChartLine> lines = runs.stream().map(this::line).toList();
        Chart chart = Chart.ofLines(lines, draws(runs, sizes), up).withCaption(messages.text("lab.drawsAxis"));
        if (!oddsHidden) {
            chart = chart.withLevel(exact, messages.text("lab.exactLine", sizes.share(exact)));
        }
        if (runs.isEmpty()) {
            return ExperimentResult.of(messages.text("lab.settlingQuestion"), messages.text("lab.settlingReady"))
                    .with(chart);
        }
        String finding = messages.text(runs.size() > 1 ? "lab.settlingAgain" : "lab.settlingOnce");
        if (lines.stream().flatMap(line -> line.points().stream()).anyMatch(point -> point.y() > up.max())) {
            finding += " " + messages.text("lab.offScale", sizes.share(up.max()));
        }
        Tally tally = runs.get(0).tally();
        return ExperimentResult.of(messages.text("lab.shareAfter", sizes.share(share(tally)), tally.draws()), finding)
                .with(chart);
    }

    /** In powers of ten. */
    private static Axis draws(List<SimulationRun> runs, SizeMessages sizes) {
        int decades = runs.stream()
                .mapToLong(run -> run.length() == RunLength.UNTIL_JACKPOT ? run.draws() : run.total())
                .mapToInt(draws -> (int) Math.ceil(Math.log10((double) draws)))
                .reduce(FEWEST_DECADES, Math::max);
        return Axis.of(
                decades,
                IntStream.rangeClosed(0, decades)
                        .mapToObj(power -> new Axis.Tick(power, sizes.rough(Math.pow(10, power))))
                        .toList());
    }

    private ChartLine line(SimulationRun run) {
        int rank = lottery.scores().indexOf(score);
        return new ChartLine(run.steps().stream()
                .skip(1)
                .map(tally -> new ChartLine.Point(Math.log10((double) tally.draws()), share(tally, rank)))
                .toList());
    }

    private double share(Tally tally) {
        return share(tally, lottery.scores().indexOf(score));
    }

    private static double share(Tally tally, int rank) {
        return (double) tally.counts().get(rank) / tally.draws();
    }
}
