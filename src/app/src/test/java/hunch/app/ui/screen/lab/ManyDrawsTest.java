package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.app.model.SavedDraws;
import hunch.app.model.Setting;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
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
        ExperimentResult<ScoreRows> reading = run(draws(Preset.POWERBALL.lottery(), RunLength.ONE));
        assertThat(counts(reading, 0).indexOf(1L)).isEqualTo(SavedDraws.score(reading.draw()));
        assertThat(reading.finding())
                .startsWith("You matched " + reading.draw().result().matches() + " of 5");
    }

    @Test
    void stoppingKeepsWhatWasPlayedAndLeavingEndsTheWork() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.MILLION);
        draws.runOrStop();
        app.runAtMost(8);
        draws.runOrStop();
        assertThat(app.settle()).isLessThanOrEqualTo(2);
        assertThat(draws.getReading().finding()).startsWith("Stopped after 4 draws");

        draws.runOrStop();
        lab.close();
        assertThat(app.settle()).isLessThanOrEqualTo(2);
    }

    @Test
    void choosingAnotherLotteryEndsTheWorkAndKeepsTheTab() {
        open(Lottery.CLASSIC, LabViewModel.Tab.LIVES, ManyLives.class).runOrStop();
        lab.getPreset().setValue(Optional.of(Preset.EUROJACKPOT));
        assertThat(app.settle()).isLessThanOrEqualTo(2);
        assertThat(lab.getExhibit()).isInstanceOf(ManyLives.class);
        assertThat(lab.getEntry().getText()).matches("(\\d+, ){4}\\d+ \\+ \\d+, \\d+");
    }

    @Test
    void untilTheJackpotEndsAtTheFirstOneAndSaysSo() {
        ExperimentResult<ScoreRows> reading = run(draws(new Lottery(3, 1, 20, false), RunLength.UNTIL_JACKPOT));
        assertThat(counts(reading, 0).get(3)).isOne();
        assertThat(reading.headline()).isEqualTo("The jackpot came once!");
        assertThat(reading.finding()).startsWith("The jackpot came on draw");
        assertThat(reading.draw().result().matches()).isEqualTo(3);
    }

    @Test
    void aJackpotRarerThanOneInABillionIsNotWaitedFor() {
        ManyDraws draws = draws(new Lottery(7, 1, 100, false), RunLength.ONE);
        assertThat(draws.getLength().options()).doesNotContain(RunLength.UNTIL_JACKPOT);
        assertThat(draws.getReading().finding()).endsWith("too rare to wait for.");
    }

    @Test
    void theChartOpensOnAPlainScaleAndCanBeStretched() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.MILLION);
        DoubleSupplier fiveAgainstNone = () -> {
            List<ScoreRows.Row> rows = draws.getReading().picture().rows();
            return rows.get(5).mark().orElseThrow() / rows.get(0).mark().orElseThrow();
        };
        assertThat(fiveAgainstNone.getAsDouble()).isCloseTo(198 / 1_107_568.0, within(1e-9));
        draws.getScale().setValue(CountScale.Kind.STRETCHED);
        assertThat(fiveAgainstNone.getAsDouble()).isBetween(0.4, 0.45);
    }

    @Test
    void longFiguresTakeTheirRoomFromTheBars() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.MILLION);
        assertThat(draws.getReading().picture().headings())
                .extracting(ScoreRows.Heading::width)
                .containsExactly(15, 12, 12, 12, 17);
        draws = draws(Preset.UK_LOTTO.lottery(), RunLength.HUNDRED_MILLION);
        assertThat(draws.getReading().picture().headings())
                .extracting(ScoreRows.Heading::width)
                .containsExactly(17, 12, 14, 12, 18);
        assertThat(draws.getReading().picture().labelWidth()).isEqualTo(12);
    }

    @Test
    void thisManyOrMoreAddsUpTheRowsBelow() {
        ManyDraws draws = draws(Preset.BLACKBOARD.lottery(), RunLength.HUNDRED);
        List<Long> each = counts(run(draws), 0);
        draws.getView().setValue(ManyDraws.View.OR_MORE);
        assertThat(counts(draws.getReading(), 0)).containsExactly(100L, each.get(1) + each.get(2), each.get(2));
        assertThat(column(draws.getReading(), 3)).containsExactly("100%", "83.3%", "16.7%");
        assertThat(column(draws.getReading(), 4)).containsExactly("6 in 6", "5 in 6", "1 in 6");
    }

    @Test
    void theLastFourRunsStandSideBySide() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.ONE);
        for (RunLength length : List.of(
                RunLength.TEN_THOUSAND, RunLength.ONE, RunLength.HUNDRED, RunLength.THOUSAND, RunLength.HUNDRED)) {
            draws.getLength().setValue(length);
            run(draws);
        }
        List<String> latest = column(draws.getReading(), 1);
        draws.getView().setValue(ManyDraws.View.RUNS);
        assertThat(draws.getReading().picture().headings())
                .extracting(ScoreRows.Heading::text)
                .containsExactly("1 draw", "100 draws", "1,000 draws", "100 draws", "Exact share");
        assertThat(column(draws.getReading(), 3)).isEqualTo(latest);
    }

    @Test
    void hiddenOddsShowInNoFigureMarkOrLine() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        draws.getHidden().setOn(true);
        assertThat(run(draws).picture().rows()).allSatisfy(row -> {
            assertThat(row.cells()).endsWith("?", "?", "?");
            assertThat(row.mark()).isEmpty();
        });
        assertThat(show(LabViewModel.Tab.SETTLING, Settling.class)
                        .getReading()
                        .picture()
                        .level())
                .isNull();
    }

    @Test
    void withReducedMotionOnlyTheEndIsShown() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.HUNDRED);
        app.shell.settings().of(Setting.REDUCED_MOTION).setValue(true);
        var findings = new LinkedHashSet<String>();
        draws.readingProperty().subscribe(reading -> findings.add(reading.finding()));
        run(draws);
        assertThat(findings).hasSize(2).last().asString().startsWith("100 draws");
    }

    @Test
    void aBadTicketRunsNothingAndSaysWhy() {
        ManyDraws draws = draws(Lottery.CLASSIC, RunLength.ONE);
        lab.getEntry().setText("1 2 3");
        draws.runOrStop();
        assertThat(draws.isRunning()).isFalse();
        assertThat(draws.getNote().getText()).isEqualTo("Too few numbers: you have 3 and need 6.");
    }

    @Test
    void theTableSavesAsCsvOrSaysWhyNot() {
        ManyDraws draws = draws(new Lottery(2, 1, 2, false), RunLength.HUNDRED);
        assertThat(column(run(draws), 4)).startsWith("cannot happen");
        app.platform.chosenFile = folder.resolve("odds.csv");
        draws.saveCsv();
        app.settle();
        assertThat(app.platform.chosenFile)
                .hasContent("\ufeffmatches,ways,total,one_in,simulated\n0,0,1,,0\n1,0,1,,0\n2,1,1,1.00,100\n");
        assertThat(draws.getNote().getText()).isEqualTo("Saved odds.csv");

        app.platform.chosenFile = folder.resolve("gone/odds.csv");
        draws.saveCsv();
        assertThat(app.notice()).startsWith("Hunch could not write");
    }
}
