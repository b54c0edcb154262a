package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.screen.lab.LabViewModel.Tab;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.core.lotto.Life;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Score;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LabViewModelTest extends LabTestBase {
    @Test
    void theMenuStartsWithWhatAChildCanWorkOutAndGroupsTheRealLotteries() {
        open(new Lottery(3, 1, 9, false), Tab.DRAWS, ManyDraws.class);
        Choice<Optional<Preset>> menu = lab.getPreset();
        assertThat(menu.options().stream().map(menu::label))
                .startsWith("A coin · 1 of 2", "A die · 1 of 6", "Blackboard · 2 of 4", "Classic · 6 of 39", "3 of 9");
        assertThat(IntStream.range(0, menu.options().size()).filter(menu::startsGroup))
                .containsExactly(3, 5);
    }

    @Test
    void aRunGoesOnThroughAChangeOfLanguage() {
        ManyDraws draws = open(Lottery.CLASSIC, Tab.DRAWS, ManyDraws.class);
        lab.getPreset().setValue(Optional.of(Preset.DIE));
        lab.getEntry().setText("4");
        draws.getLength().setValue(RunLength.THOUSAND);
        draws.getHidden().setOn(true);
        draws.runOrStop();
        app.runAtMost(8);
        app.shell.settings().of(LanguageChoice.SETTING).setValue(new LanguageChoice(Optional.of(new Language("de"))));
        lab = app.screen(LabViewModel.class);
        ExperimentResult result = lab.getExperiment().getResult();
        assertThat(result.headline()).startsWith("Deine Zahl kam");
        assertThat(sum(counts(result, 0))).isEqualTo(1000);
        assertThat(column(result, 0)).containsExactly("?", "?");
        assertThat(lab.getEntry().getText()).isEqualTo("4");
    }

    @Test
    void aRareChanceIsGivenSizes() {
        Lifetimes lives = open(Lottery.CLASSIC, Tab.LIVES, Lifetimes.class);
        assertThat(lives.getRarity().getWait()).isEqualTo("62,500 years");
        assertThat(lives.getRarity().getLives()).isEqualTo("1 life in 523");
        lives.getScore().setValue(new Score(5, 0));
        assertThat(lives.getRarity().getCoins()).isEqualTo(14);
        assertThat(lives.getRarity().getSecond()).isEqualTo("4.6 hours");
        lab.getPreset().setValue(Optional.of(Preset.POWERBALL));
        assertThat(lives.getRarity().getTosses()).endsWith("28 heads in a row");
        assertThat(lives.getRarity().getSecond()).isEqualTo("9.3 years");
    }

    @Test
    void aLifetimeCountsItsTicketsAndMarksItsBestYear() {
        Lifetimes lives = open(Lottery.CLASSIC, Tab.LIVES, Lifetimes.class);
        ExperimentResult result = run(lives);
        List<ChartBar> years = result.chart().bars();
        ChartBar tallest = Collections.max(years, Comparator.comparingInt(ChartBar::count));
        int best = result.draw().result().matches();
        assertThat(years)
                .hasSize(60)
                .filteredOn(year -> !year.figure().isEmpty())
                .containsExactly(tallest);
        assertThat(tallest.count()).isEqualTo(best);
        assertThat(result.headline()).isEqualTo("The best in 60 years: " + best + " matches");
        Life own = lives.runs().get(0).own();
        long three = IntStream.range(0, 6240)
                .filter(draw -> own.score(draw).matches() >= 3)
                .count();
        assertThat(result.finding())
                .startsWith("It took 6,240 tickets, and " + three + " of them matched 3 or more.")
                .endsWith("of year " + (years.indexOf(tallest) + 1) + ".");
        lives.getView().setValue(Lifetimes.View.THOUSAND);
        assertThat(lives.getResult().finding()).endsWith("Your own life got " + best + " matches.");
    }

    @Test
    void aThousandLivesEachHaveADot() {
        Lifetimes lives = open(new Lottery(4, 1, 24, false), Tab.LIVES, Lifetimes.class);
        lives.getView().setValue(Lifetimes.View.THOUSAND);
        ExperimentResult result = run(lives);
        DotBand jackpot = result.bands().get(0);
        assertThat(result.bands()).extracting(DotBand::name).containsExactly("Jackpot", "3 matches");
        assertThat(jackpot.dots())
                .isBetween(390, 500)
                .isEqualTo(1000 - result.bands().get(1).dots());
        assertThat(result.headline()).isEqualTo(jackpot.dots() + " of 1,000 lives saw the jackpot");
        assertThat(result.finding()).contains("44 lives in 100.");
    }

    @Test
    void twoTicketsMeetTheSameDraws() {
        TwoTickets pair = open(Preset.BLACKBOARD.lottery(), Tab.PAIR, TwoTickets.class);
        pair.getRival().setText("1 2");
        lab.getEntry().setText("3 4");
        ExperimentResult result = run(pair);
        List<Long> yours = counts(result, 0);
        assertThat(counts(result, 1)).containsExactly(yours.get(2), yours.get(1), yours.get(0));
        pair.getRival().setText("1 5");
        pair.runOrStop();
        assertThat(lab.getEntry().getLine().getText()).startsWith("Other ticket: 5 is out of range");
        pair.getRival().setText("1 3");
        assertThat(lab.getEntry().getLine().getText()).isEmpty();
    }

    @Test
    void aGapBetweenTicketsIsCalledLuckAndSeldomUnusual() {
        TwoTickets pair = open(Lottery.CLASSIC, Tab.PAIR, TwoTickets.class);
        pair.getLength().setValue(RunLength.HUNDRED);
        List<String> verdicts =
                Stream.generate(() -> run(pair).headline()).limit(120).toList();
        assertThat(verdicts).allMatch(verdict -> verdict.endsWith("luck") || verdict.endsWith("level"));
        assertThat(verdicts).filteredOn(verdict -> verdict.contains("unusual")).hasSizeBetween(1, 12);
    }

    @Test
    void theOtherTicketStartsAsAnotherOne() {
        TwoTickets pair = open(Lottery.CLASSIC, Tab.PAIR, TwoTickets.class);
        for (int again = 0; again < 8; again++) {
            lab.getPreset().setValue(Optional.of(again % 2 == 0 ? Preset.COIN : Preset.DIE));
            assertThat(pair.getRival().getText()).isNotEqualTo(lab.getEntry().getText());
        }
    }

    @Test
    void theDueBallComesNoOftenerThanAny() {
        ExperimentResult result = run(open(Lottery.CLASSIC, Tab.DUE, DueBall.class));
        assertThat(result.headline()).matches("The due ball came in 1[456].*% of draws. Any ball: 15.4%");
        assertThat(result.chart().bars())
                .hasSize(39)
                .filteredOn(ball -> !ball.figure().isEmpty())
                .hasSize(1);
        assertThat(result.chart().level().label()).isEqualTo("Expected 1,538");
    }

    @ParameterizedTest
    @MethodSource("extremes")
    void everyViewReadsAnyLotteryFromItsFirstFrames(Lottery lottery) {
        ManyDraws draws = open(lottery, Tab.DRAWS, ManyDraws.class);
        var said = new StringBuilder();
        for (Tab tab : Tab.values()) {
            Experiment<?> experiment = show(tab, Experiment.class);
            experiment.resultProperty().subscribe(result -> said.append(result));
            experiment.runOrStop();
            app.runAtMost(6);
            experiment.runOrStop();
            app.settle();
        }
        draws.getView().options().forEach(draws.getView()::setValue);
        Lifetimes lives = show(Tab.LIVES, Lifetimes.class);
        lives.getView().options().forEach(lives.getView()::setValue);
        Rarity rarity = lives.getRarity();
        assertThat(said + rarity.getTosses() + rarity.getSecond() + rarity.getWait() + rarity.getLives())
                .doesNotContain("NaN", "Infinity", "{0", "{1");
    }

    static List<Lottery> extremes() {
        return List.of(
                new Lottery(1, 0, 0, false),
                new Lottery(1, 1, 2, false).withBonus(),
                new Lottery(20, 1, 20, true),
                new Lottery(20, 9900, 9999, false).withSecondDrum(5, 100));
    }
}
