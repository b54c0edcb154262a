package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.app.model.SavedDraws;
import hunch.app.model.Setting;
import hunch.app.ui.chart.BarTable;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartLine;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ManyDrawsTest extends LabTestBase {
    private ManyDraws draws(Lottery lottery, RunLength length) {
        ManyDraws draws = open(lottery, LabViewModel.Tab.DRAWS, ManyDraws.class);
        draws.getLength().setValue(length);
        return draws;
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE", "HUNDRED", "TEN_THOUSAND", "MILLION"})
    void aRunPlaysExactlyItsDraws(RunLength length) {
        ManyDraws draws = draws(Lottery.CLASSIC, length);
        assertThat(sum(counts(run(draws), 0))).isEqualTo(length.draws());
        assertThat(draws.getRunLabel()).isEqualTo("Run");
    }

    @Test
    void aSingleDrawShowsTheBallsThatWereCounted() {
        ExperimentResult result = run(draws(Preset.POWERBALL.lottery(), RunLength.ONE));
        assertThat(counts(result, 0).indexOf(1L)).isEqualTo(SavedDraws.score(result.draw()));
        assertThat(result.finding())
                .startsWith("Draw 1: You matched " + result.draw().result().matches() + " of 5");
    }

    @Test
    void stoppingKeepsWhatWasPlayedAndLeavingEndsTheWork() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.MILLION);
        draws.runOrStop();
        app.runAtMost(8);
        draws.runOrStop();
        assertThat(app.settle()).isLessThanOrEqualTo(2);
        assertThat(draws.getResult().finding()).startsWith("Stopped after 4 draws");

        draws.runOrStop();
        lab.close();
        assertThat(app.settle()).isLessThanOrEqualTo(2);
    }

    @Test
    void choosingAnotherLotteryEndsTheWorkAndKeepsTheTab() {
        open(Lottery.CLASSIC, LabViewModel.Tab.LIVES, Lifetimes.class).runOrStop();
        lab.getPreset().setValue(Optional.of(Preset.EUROJACKPOT));
        assertThat(app.settle()).isLessThanOrEqualTo(2);
        assertThat(lab.getExperiment()).isInstanceOf(Lifetimes.class);
        assertThat(lab.getEntry().getText()).matches("(\\d+, ){4}\\d+ \\+ \\d+, \\d+");
    }

    @Test
    void untilTheJackpotEndsAtTheFirstOneAndSaysSo() {
        ExperimentResult result = run(draws(new Lottery(3, 1, 20, false), RunLength.UNTIL_JACKPOT));
        assertThat(counts(result, 0).get(3)).isOne();
        assertThat(result.headline()).isEqualTo("The jackpot came once!");
        assertThat(result.finding()).startsWith("The jackpot came on draw");
        assertThat(result.draw().result().matches()).isEqualTo(3);
    }

    @Test
    void aJackpotRarerThanOneInABillionIsNotWaitedFor() {
        ManyDraws draws = draws(new Lottery(7, 1, 100, false), RunLength.ONE);
        draws.getLength().setValue(RunLength.UNTIL_JACKPOT);
        draws.runOrStop();
        assertThat(draws.isRunning()).isFalse();
        assertThat(draws.getResult().finding()).startsWith("This jackpot is too rare to wait for.");
    }

    @Test
    void theChartOpensOnAPlainScaleAndCanBeStretched() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.MILLION);
        DoubleSupplier fiveAgainstNone = () -> {
            BarTable table = draws.getResult().table();
            return table.axis().share(table.rows().get(5).marker().orElseThrow())
                    / table.axis().share(table.rows().get(0).marker().orElseThrow());
        };
        assertThat(fiveAgainstNone.getAsDouble()).isCloseTo(198 / 1_107_568.0, within(1e-9));
        draws.getStretched().setOn(true);
        assertThat(fiveAgainstNone.getAsDouble()).isBetween(0.4, 0.45);
    }

    @Test
    void singleDrawsAddUpUntilTheTicketChanges() {
        ManyDraws draws = draws(Preset.DIE.lottery(), RunLength.ONE);
        lab.getEntry().setText("6");
        long sixes = 0;
        for (int draw = 1; draw <= 30; draw++) {
            ExperimentResult result = run(draws);
            sixes += result.draw().balls().get(0) == 6 ? 1 : 0;
            assertThat(counts(result, 0)).containsExactly(draw - sixes, sixes);
        }
        assertThat(draws.getResult().headline()).isEqualTo("Your number came " + sixes + " times");
        assertThat(draws.getResult().table().rows())
                .extracting(BarTable.Row::name)
                .containsExactly("Miss", "Hit");
        draws.getView().setValue(ManyDraws.View.SETTLING);
        assertThat(draws.getResult().chart().lines()).hasSize(1);
        lab.getEntry().setText("5");
        assertThat(run(draws).headline()).endsWith("after 1 draw");
    }

    @Test
    void hiddenOddsAndTheNumberOfDrawsSurviveAChangeOfLottery() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        draws.getHidden().setOn(true);
        run(draws);
        lab.getPreset().setValue(Optional.of(Preset.COIN));
        assertThat(counts(draws.getResult(), 0)).containsExactly(0L, 0L);
        assertThat(sum(counts(run(draws), 0))).isEqualTo(100);
        assertThat(column(draws.getResult(), 1)).containsOnly("?");
    }

    @Test
    void thisManyOrMoreAddsUpTheRowsBelow() {
        ManyDraws draws = draws(Preset.BLACKBOARD.lottery(), RunLength.HUNDRED);
        List<Long> each = counts(run(draws), 0);
        draws.getView().setValue(ManyDraws.View.OR_MORE);
        assertThat(counts(draws.getResult(), 0)).containsExactly(100L, each.get(1) + each.get(2), each.get(2));
        assertThat(column(draws.getResult(), 0)).containsExactly("100", "83.3", "16.7");
        assertThat(column(draws.getResult(), 1)).containsExactly("6 in 6", "5 in 6", "1 in 6");
    }

    @Test
    void theShareSettlesOnTheExactLineBesideTheLastFewRuns() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        draws.getView().setValue(ManyDraws.View.SETTLING);
        IntStream.range(0, 4).forEach(again -> run(draws));
        draws.getLength().setValue(RunLength.MILLION);
        Chart chart = run(draws).chart();
        List<ChartLine.Point> line = chart.lines().get(0).points();
        assertThat(chart.lines()).hasSize(4);
        assertThat(chart.level().label()).isEqualTo("Exact 18.8%");
        assertThat(line.get(line.size() - 1).x()).isEqualTo(chart.across().max());
        assertThat(line.get(line.size() - 1).y()).isCloseTo(chart.level().value(), within(0.002));
    }

    @Test
    void whereARunEndsIsAlwaysOnTheScale() {
        ManyDraws draws = draws(new Lottery(1, 1, 10, false), RunLength.UNTIL_JACKPOT);
        draws.getView().setValue(ManyDraws.View.SETTLING);
        for (int again = 0; again < 20; again++) {
            Chart chart = run(draws).chart();
            List<ChartLine.Point> line = chart.lines().get(0).points();
            assertThat(line.get(line.size() - 1).y())
                    .isPositive()
                    .isLessThanOrEqualTo(chart.up().max());
        }
    }

    @Test
    void hiddenOddsShowInNoFigureMarkOrLine() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        draws.getHidden().setOn(true);
        assertThat(run(draws).table().rows()).allSatisfy(row -> {
            assertThat(row.cells()).containsOnly("?");
            assertThat(row.marker()).isEmpty();
        });
        draws.getView().setValue(ManyDraws.View.SETTLING);
        assertThat(draws.getResult().chart().level()).isNull();
    }

    @Test
    void withReducedMotionOnlyTheEndIsShown() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        app.shell.settings().of(Setting.REDUCED_MOTION).setValue(true);
        var findings = new LinkedHashSet<String>();
        draws.resultProperty().subscribe(result -> findings.add(result.finding()));
        run(draws);
        assertThat(findings).hasSize(2).last().asString().startsWith("100 draws");
    }

    @Test
    void aBadTicketRunsNothingAndSaysWhy() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.ONE);
        lab.getEntry().setText("1 2 3");
        draws.runOrStop();
        assertThat(draws.isRunning()).isFalse();
        assertThat(lab.getEntry().getLine().getText()).isEqualTo("Too few numbers: you have 3 and need 6.");
    }

    @Test
    void theTableSavesAsCsvOrSaysWhyNot() {
        ManyDraws draws = draws(new Lottery(2, 1, 2, false), RunLength.HUNDRED);
        assertThat(column(run(draws), 1)).startsWith("cannot happen");
        app.platform.chosenFile = folder.resolve("odds.csv");
        draws.save();
        app.settle();
        assertThat(app.platform.chosenFile)
                .hasContent("\ufeffmatches,ways,total,one_in,simulated\n0,0,1,,0\n1,0,1,,0\n2,1,1,1.00,100\n");
        assertThat(lab.getEntry().getLine().getText()).isEqualTo("Saved odds.csv");

        app.platform.chosenFile = folder.resolve("gone/odds.csv");
        draws.save();
        assertThat(app.notice()).startsWith("Hunch could not write");
    }
}
