package hunch.app.ui.screen.lab;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Life;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ticket twice a week for 60 years, with the best that each year brought. */
public final class Lifetime extends Experiment<Lifetime.Lived, Plot> {
    private static final int DRAWS_A_FRAME = 39;
    private static final int YEARS_A_TICK = 10;

    /** A life so many draws in, and its best draw so far. */
    record Lived(Life life, int draws, int best, @Nullable Draw balls) implements Snapshot<Lived> {
        @Override
        public Lived next() {
            int lived = Math.min(Life.DRAWS, draws + DRAWS_A_FRAME);
            int now = life.bestDraw(0, lived);
            return new Lived(life, lived, now, now == best && balls != null ? balls : life.draw(now));
        }

        @Override
        public double progress() {
            return (double) draws / Life.DRAWS;
        }
    }

    Lifetime(ExperimentContext apparatus) {
        super(apparatus, new ExperimentRunner<>(apparatus));
    }

    @Override
    public String template() {
        return "lab/lab-life";
    }

    @Override
    Optional<Lived> begin() {
        return apparatus.simulation().map(simulation -> new Lived(simulation.life(0), 0, 0, null));
    }

    @Override
    ExperimentResult<Plot> read(List<Lived> runs) {
        if (runs.isEmpty()) {
            return new ExperimentResult<>(
                    messages.text("lab.lifeQuestion", Life.YEARS),
                    plot(List.of()),
                    messages.text("lab.lifeReady", Life.DRAWS),
                    null);
        }
        Lived lived = runs.get(0);
        Score best = lived.life().score(lived.best());
        int years = year(lived.draws() - 1);
        String headline = messages.text("lab.lifeYear", years, lotto.matches(best));
        if (lived.isLast()) {
            headline = messages.text(
                    best.equals(lottery.jackpot()) ? "lab.lifeJackpot" : "lab.lifeBest",
                    Life.YEARS,
                    lotto.matches(best));
        }
        Tally tally = lived.life().tally(lived.draws());
        String finding = messages.text(
                "lab.lifeWhen",
                lived.best() % Life.DRAWS_A_YEAR / 2 + 1,
                year(lived.best()),
                tally.counts().get(lottery.scores().indexOf(best)),
                tally.counts().get(0),
                lived.draws());
        return new ExperimentResult<>(
                headline,
                plot(IntStream.range(0, years)
                        .mapToObj(year -> column(lived, year))
                        .toList()),
                finding,
                lived.balls());
    }

    private Plot.Column column(Lived lived, int year) {
        int from = year * Life.DRAWS_A_YEAR;
        int best = lived.life().bestDraw(from, Math.min(lived.draws(), from + Life.DRAWS_A_YEAR));
        Score score = lived.life().score(best);
        return new Plot.Column(
                (double) year / Life.YEARS,
                1.0 / Life.YEARS,
                height(score),
                best == lived.best() ? messages.text("lab.lifeMark", lotto.score(score)) : "");
    }

    private Plot plot(List<Plot.Column> columns) {
        List<Plot.Tick> years = IntStream.rangeClosed(0, Life.YEARS / YEARS_A_TICK)
                .mapToObj(tick ->
                        new Plot.Tick((double) tick * YEARS_A_TICK / Life.YEARS, messages.number(tick * YEARS_A_TICK)))
                .toList();
        List<Plot.Tick> scores = lottery.scores().stream()
                .filter(score -> score.extra() == 0)
                .map(score -> new Plot.Tick(height(score), messages.number(score.matches())))
                .toList();
        return new Plot(
                new Plot.Axis(messages.text("lab.yearsAxis"), years),
                scores,
                columns,
                List.of(),
                new Plot.Tick(1, messages.text("lab.jackpotLine")));
    }

    private double height(Score score) {
        List<Score> scores = lottery.scores();
        return scores.indexOf(score) / (scores.size() - 1.0);
    }

    private static int year(int draw) {
        return draw / Life.DRAWS_A_YEAR + 1;
    }
}
