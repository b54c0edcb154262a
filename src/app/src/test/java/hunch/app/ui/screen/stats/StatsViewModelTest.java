package hunch.app.ui.screen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.HistoryItem;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.ActionItem;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.detective.DetectiveResultViewModel;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsViewModelTest {
    @TempDir
    Path folder;

    private HeadlessApp app;
    private Games games;

    @BeforeEach
    void playARoundAndADraw() {
        app = new HeadlessApp(folder);
        games = app.services.games();
        play(Fixtures.secret(12), "2 12");
        games.draw(games.quickPick(Lottery.CLASSIC));
    }

    @Test
    void itOpensOnMedalsAndNamesAMistakeOnlyOnceItIsAHabit() {
        assertThat(((MedalsTab) open(StatsPosition.Tab.MEDALS).tab()).getProgress())
                .contains("Play 5 more rounds");
        play(Fixtures.secret(20), "1 2 3 4 5");
        play(Fixtures.secret(19), "1 2 3 4 5");
        List.of(1, 3, 4).forEach(secret -> play(Fixtures.secret(secret), "10"));
        MedalsTab progress = (MedalsTab) open(StatsPosition.Tab.MEDALS).tab();
        assertThat(progress.getHeading()).isEqualTo("4 medals");
        assertThat(progress.getProgress())
                .isEqualTo(
                        "You are getting better. Against Fair, your skill was 19 in your first 3 rounds and 100 in your last 3.");
        assertThat(progress.getOpponents().get(0).getChart().caption()).isEqualTo("Dashed: random, 58");
        assertThat(progress.isHabitShown()).isFalse();

        play(Fixtures.secret(18), "1 2 3 4 5");
        progress = (MedalsTab) open(StatsPosition.Tab.MEDALS).tab();
        assertThat(progress.getHabit()).isEqualTo("Most common mistake: Counts upwards (3 of your last 7 rounds)");
        progress.learn();
        app.settle();
        assertThat(app.router.backStack()).last().isInstanceOf(Route.LearnStep.class);
    }

    @Test
    void eachGameHasASheetAndLossesHaveABar() {
        play(Fixtures.secret(20), "1 2 3 4 5");
        StatsContent shown = open(StatsPosition.Tab.GAMES);
        assertThat(shown.getOffers().options())
                .extracting(StatsContent.Offer::name)
                .containsExactly("Number · Fair · classic rules", "Lotto · 6 of 39");
        assertThat(((RoundsTab) shown.tab()).getFigures())
                .extracting(RoundsTab.Figure::value)
                .startsWith("2", "1", "29");
        assertThat(((RoundsTab) shown.tab()).getChart().bars())
                .filteredOn(bar -> bar.count() > 0)
                .extracting(ChartBar::name, ChartBar::count)
                .containsExactly(tuple("2", 1), tuple("Lost", 1));
        assertThat(((RoundsTab) shown.tab()).getNote()).isEqualTo("Random guessing has a skill of about 58 here.");
    }

    @Test
    void unlikeRulesAreNeverMixedUnsaid() {
        play(new Setup(Fixtures.numbers(1, 50, 6, Host.FAIR), 0, 0), "25");
        play(new Setup(Fixtures.numbers(1, 1000, 20, Host.FAIR), 0, 0), "1");
        RoundsTab changed = (RoundsTab) open(StatsPosition.Tab.GAMES).tab();
        assertThat(changed.getNote()).startsWith("These figures mix 2 different sets of rules.");
        assertThat(changed.getChart().bars())
                .extracting(ChartBar::name)
                .startsWith("1–3")
                .endsWith("19–20", "Lost");
    }

    @Test
    void aRoundOpensItsReviewAndBackReturnsToItsSheet() {
        play(new Setup(Fixtures.LETTER, 0, 0), "m");
        ((RoundsTab) choose(1).tab()).getLatest().get(0).press();
        assertThat(app.screen(ReviewViewModel.class).getFacts()).endsWith("The secret was 12");
        app.router.back();
        assertThat(stats().getShown().getOffers().getValue().name()).startsWith("Number");
    }

    @Test
    void lottoScoresStandBesideTheOdds() {
        assertThat(((DrawsTab) choose(1).tab()).getHeading()).isEqualTo("Your 1 draw, beside what the odds predict");
        int score = ((HistoryItem.OfDraw) Fixtures.entries(folder).get(1))
                .draw()
                .result()
                .matches();
        assertThat(((DrawsTab) stats().getShown().tab()).tally().counts().get(score))
                .isEqualTo(1);
    }

    @Test
    void dailiesAreListedUnderTheirOwnDates() {
        assertThat(((StatsContent.Blank) open(StatsPosition.Tab.DAILIES).tab()).heading())
                .isEqualTo("No dailies yet");
        CompletableFuture<RoundSession> late = games.daily(Fixtures.TODAY.minusDays(3));
        app.settle();
        Fixtures.win(late.join());
        assertThat(((RoundsTab) open(StatsPosition.Tab.DAILIES).tab()).getLatest())
                .extracting(ActionItem::detail)
                .containsExactly("Friday 20 March · skill 100\nGold medal · One lie");
    }

    @Test
    void aDailyCaseCountsOnceAmongTheMedalsAndTheDailies() {
        endCase(Fixtures.TODAY.minusDays(1), true);
        endCase(Fixtures.TODAY.minusDays(1), true);
        assertThat(((MedalsTab) open(StatsPosition.Tab.MEDALS).tab()).getHeading())
                .isEqualTo("2 medals, 1 of them in Detective");
        assertThat(((RoundsTab) open(StatsPosition.Tab.DAILIES).tab()).getLatest())
                .hasSize(1);

        endCase(Fixtures.TODAY.minusDays(2), false);
        CompletableFuture<RoundSession> liar = games.daily(Fixtures.TODAY);
        app.settle();
        Fixtures.win(liar.join());
        RoundsTab dailies = (RoundsTab) open(StatsPosition.Tab.DAILIES).tab();
        assertThat(dailies.getFigures()).extracting(RoundsTab.Figure::value).startsWith("3", "2");
        assertThat(dailies.getChart().bars())
                .extracting(ChartBar::name, ChartBar::count)
                .startsWith(tuple("Cases", 1))
                .endsWith(tuple("Lost", 1));
        assertThat(dailies.getLatest())
                .extracting(ActionItem::detail)
                .endsWith("Sunday 22 March\nGold medal · A case", "Saturday 21 March\nA case")
                .hasSize(3);
        dailies.getLatest().get(1).press();
        assertThat(app.front(DetectiveResultViewModel.class).getTitle()).startsWith("Case solved!");
    }

    @Test
    void aPlayerOfDetectiveAloneHasMedals() {
        app.services.records().erase();
        endCase(Fixtures.TODAY, true);
        assertThat(((MedalsTab) open(StatsPosition.Tab.MEDALS).tab()).getHeading())
                .isEqualTo("1 medal in Detective");
    }

    @Test
    void helpFollowsTheTab() {
        open(StatsPosition.Tab.MEDALS);
        assertThat(stats().helpTopic()).isEqualTo(HelpTopic.STATS);
        open(StatsPosition.Tab.DAILIES);
        assertThat(stats().helpTopic()).isEqualTo(HelpTopic.DAILIES);
    }

    @Test
    void featsSayWhenTheyWereEarned() {
        play(Fixtures.secret(1), "10");
        assertThat(((FeatsTab) open(StatsPosition.Tab.FEATS).tab()).getBadges())
                .filteredOn(FeatsTab.Badge::isEarned)
                .extracting(FeatsTab.Badge::getName, FeatsTab.Badge::getStatus)
                .containsExactly(tuple("Flawless", "Monday 23 March"));
    }

    @Test
    void theHistoryIsExported() {
        open(StatsPosition.Tab.MEDALS);
        app.platform.chosenFile = folder.resolve("out.csv");
        stats().export();
        app.settle();
        assertThat(app.platform.chosenFile).content().hasLineCount(3).contains("[2 12],won");
    }

    @Test
    void erasingAsksFirst() {
        open(StatsPosition.Tab.MEDALS);
        stats().erase();
        app.front(ConfirmViewModel.class).dismiss();
        assertThat(Fixtures.entries(folder)).hasSize(2);
        Path aside = Fixtures.file(folder, "history.db.damaged-1", "old games");
        stats().erase();
        assertThat(app.front(ConfirmViewModel.class).getText()).contains("assignments stays");
        app.front(ConfirmViewModel.class).getOption().setOn(true);
        app.front(ConfirmViewModel.class).confirm();
        app.settle();
        assertThat(aside).doesNotExist();
        assertThat(((StatsContent.Blank) stats().getShown().tab()).heading()).isEqualTo("Nothing here yet");
    }

    private void play(Setup setup, String opening) {
        CompletableFuture<RoundSession> session = games.code(setup);
        app.settle();
        Fixtures.win(Fixtures.guess(session.join(), opening));
    }

    private void endCase(LocalDate day, boolean solved) {
        DetectiveGames cases = app.services.detective();
        CompletableFuture<Void> ended = cases.daily(day)
                .thenCompose(cases::open)
                .thenCompose(session -> solved ? session.play(session.game().draw()) : session.giveUp());
        app.settle();
        ended.join();
    }

    private StatsContent open(StatsPosition.Tab tab) {
        app.go(new Route.Stats(new StatsPosition()));
        stats().getTabs().setValue(tab);
        return stats().getShown();
    }

    private StatsContent choose(int index) {
        Choice<StatsContent.Offer> offers = open(StatsPosition.Tab.GAMES).getOffers();
        offers.setValue(offers.options().get(index));
        return stats().getShown();
    }

    private StatsViewModel stats() {
        return app.screen(StatsViewModel.class);
    }
}
