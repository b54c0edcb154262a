package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.app.ui.chart.Axis;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.core.lotto.Life;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Score;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The player's own life of playing, with a bar for the best that each year brought. */
record OwnLife(Messages messages, Lottery lottery) {
    private static final int YEARS_A_LABEL = 10;
    private static final int GOOD_MATCHES = 3;

    ExperimentResult describe(@Nullable LivesRun run) {
        Chart chart = chart(run);
        if (run == null) {
            return ExperimentResult.of(
                            messages.text("lab.lifeQuestion", Life.YEARS), messages.text("lab.lifeReady", Life.DRAWS))
                    .with(chart);
        }
        Score best = run.own().score(run.best());
        String matches = messages.about(lottery).matches(best);
        String ended = best.equals(lottery.jackpot()) ? "lab.lifeJackpot" : "lab.lifeBest";
        String headline = messages.text(run.isLast() ? ended : "lab.lifeYear", year(run.draws() - 1), matches);
        int good = Math.min(GOOD_MATCHES, lottery.picks());
        long goodTickets = run.own().tally(run.draws()).atLeast(lottery.scores().indexOf(new Score(good, 0)));
        String finding = messages.text("lab.lifeTickets", run.draws(), goodTickets, good) + " "
                + messages.text("lab.lifeWhen", run.best() % Life.DRAWS_A_YEAR / 2 + 1, year(run.best()));
        return ExperimentResult.of(headline, finding).with(chart).withBalls(run.balls());
    }

    /** A bar's height is its score's place among the scores, so that extra balls add a little. */
    private Chart chart(@Nullable LivesRun run) {
        List<Score> scores = lottery.scores();
        List<Axis.Tick> ticks = IntStream.rangeClosed(0, lottery.picks())
                .mapToObj(matches -> new Axis.Tick(scores.indexOf(new Score(matches, 0)), messages.number(matches)))
                .toList();
        List<ChartBar> years = IntStream.rangeClosed(1, Life.YEARS)
                .mapToObj(year -> bar(run, year, scores))
                .toList();
        return Chart.ofBars(years, Axis.of(scores.size() - 1, ticks))
                .withLevel(scores.size() - 1, messages.text("lab.jackpotLine"))
                .withCaption(messages.text("lab.yearsAxis"));
    }

    private ChartBar bar(@Nullable LivesRun run, int year, List<Score> scores) {
        String name = year % YEARS_A_LABEL == 0 ? messages.number(year) : "";
        int from = (year - 1) * Life.DRAWS_A_YEAR;
        if (run == null || from >= run.draws()) {
            return new ChartBar(name, 0, "", ChartBar.Tone.PLAIN);
        }
        int best = run.own().bestDraw(from, Math.min(run.draws(), from + Life.DRAWS_A_YEAR));
        Score score = run.own().score(best);
        if (best != run.best()) {
            return new ChartBar(name, scores.indexOf(score), "", ChartBar.Tone.PLAIN);
        }
        String mark = messages.text("lab.lifeMark", messages.about(lottery).score(score));
        return new ChartBar(name, scores.indexOf(score), mark, ChartBar.Tone.MARKED);
    }

    private static int year(int draw) {
        return draw / Life.DRAWS_A_YEAR + 1;
    }
}
