package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.app.ui.screen.lab.LabViewModel.Tab;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Score;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LabTabsTest extends LabTestBase {
    @Test
    void theShareSettlesOnTheExactLine() {
        Plot plot = run(open(Lottery.CLASSIC, Tab.SETTLING, Settling.class)).picture();
        List<Plot.Point> line = plot.lines().get(0);
        assertThat(plot.level().label()).isEqualTo("Exact 18.8%");
        assertThat(line.get(0).x()).isZero();
        assertThat(line.get(line.size() - 1).x()).isOne();
        assertThat(line.get(line.size() - 1).y()).isCloseTo(plot.level().at(), within(0.005));
    }

    @Test
    void aRareChanceIsGivenSizes() {
        Rarity rarity = open(Lottery.CLASSIC, Tab.RARE, Rarity.class);
        assertThat(rarity.getSizes().getWait()).isEqualTo("62,500 years");
        assertThat(rarity.getSizes().getLives()).isEqualTo("1 life in 523");
        rarity.getScore().setValue(new Score(5, 0));
        assertThat(rarity.getSizes().getCoins()).isEqualTo(14);
        assertThat(rarity.getSizes().getSecond()).isEqualTo("4.6 hours");
        lab.getPreset().setValue(Optional.of(Preset.POWERBALL));
        Rarity.Sizes powerball = show(Tab.RARE, Rarity.class).getSizes();
        assertThat(powerball.getTosses()).endsWith("28 heads in a row");
        assertThat(powerball.getSecond()).isEqualTo("9.3 years");
    }

    @Test
    void aLifetimeNamesItsBestAndMarksThatYear() {
        ExperimentResult<Plot> reading = run(open(Lottery.CLASSIC, Tab.LIFE, Lifetime.class));
        List<Plot.Column> years = reading.picture().columns();
        Plot.Column tallest = Collections.max(years, Comparator.comparingDouble(Plot.Column::height));
        assertThat(years).hasSize(60).filteredOn(year -> !year.mark().isEmpty()).containsExactly(tallest);
        assertThat(tallest.height()).isEqualTo(reading.draw().result().matches() / 6.0);
        assertThat(reading.headline())
                .isEqualTo("The best in 60 years: " + reading.draw().result().matches() + " matches");
        assertThat(reading.finding()).contains("of year " + (years.indexOf(tallest) + 1) + ".", "of 6,240 draws");
    }

    @Test
    void aThousandLivesEachHaveADot() {
        ExperimentResult<List<DotBand>> reading = run(open(new Lottery(4, 1, 24, false), Tab.LIVES, ManyLives.class));
        DotBand jackpot = reading.picture().get(0);
        assertThat(reading.picture()).extracting(DotBand::name).containsExactly("Jackpot", "3 matches");
        assertThat(jackpot.dots())
                .isBetween(390, 500)
                .isEqualTo(1000 - reading.picture().get(1).dots());
        assertThat(reading.headline()).isEqualTo(jackpot.dots() + " of 1,000 lives saw the jackpot");
        assertThat(reading.finding()).endsWith("44 lives in 100.");
    }

    @Test
    void twoTicketsMeetTheSameDraws() {
        TwoTickets pair = open(Preset.BLACKBOARD.lottery(), Tab.PAIR, TwoTickets.class);
        pair.getLength().setValue(RunLength.TEN_THOUSAND);
        assertThat(pair.getRival().getText()).isEqualTo("1, 2");
        lab.getEntry().setText("3 4");
        ExperimentResult<ScoreRows> reading = run(pair);
        List<Long> yours = counts(reading, 0);
        assertThat(counts(reading, 1)).containsExactly(yours.get(2), yours.get(1), yours.get(0));
        assertThat(reading.headline()).startsWith(yours.get(2) > yours.get(0) ? "Your ticket" : "The other ticket");

        pair.getRival().setText("1 5");
        pair.runOrStop();
        assertThat(pair.getNote().getText()).startsWith("5 is out of range");
    }

    @Test
    void theDueBallComesNoOftenerThanAny() {
        ExperimentResult<Plot> reading = run(open(Lottery.CLASSIC, Tab.DUE, DueBall.class));
        assertThat(reading.headline()).matches("The due ball came in 1[456].*% of draws. Any ball: 15.4%");
        assertThat(reading.picture().columns())
                .hasSize(39)
                .filteredOn(ball -> !ball.mark().isEmpty())
                .hasSize(1);
        assertThat(reading.picture().level().label()).isEqualTo("Expected 1,538");
    }

    @ParameterizedTest
    @MethodSource("extremes")
    void everyTabReadsAnyLotteryFromItsFirstFrames(Lottery lottery) {
        open(lottery, Tab.DRAWS, ManyDraws.class);
        for (Tab tab : Tab.values()) {
            if (show(tab, LabTab.class) instanceof Experiment<?, ?> experiment) {
                experiment.runOrStop();
                app.runAtMost(6);
                experiment.runOrStop();
                app.settle();
                assertThat(experiment.getReading().toString()).doesNotContain("NaN", "Infinity", "{");
            }
        }
        Rarity.Sizes sizes = show(Tab.RARE, Rarity.class).getSizes();
        assertThat(sizes.getTosses() + sizes.getSecond() + sizes.getWait() + sizes.getLives())
                .doesNotContain("NaN", "{");
    }

    static List<Lottery> extremes() {
        return List.of(
                new Lottery(1, 0, 0, false),
                new Lottery(1, 1, 2, false).withBonus(),
                new Lottery(20, 1, 20, true),
                new Lottery(20, 9900, 9999, false).withSecondDrum(5, 100));
    }
}
