package hunch.app.desktop.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.desktop.base.Bar;
import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Listed;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.StatsPlace;
import hunch.app.model.Entry;
import hunch.app.play.Games;
import hunch.app.play.RoundSession;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;
    private Games games;

    @BeforeEach
    void playARoundAndADraw() {
        desk = new Desk(folder);
        games = desk.play.games();
        play(Fixtures.secret(12), "2 12");
        games.draw(games.quickPick(Lottery.CLASSIC));
    }

    @Test
    void itAnswersFirstWhetherThePlayerIsGettingBetter() {
        assertThat(open(StatsPlace.Tab.PROGRESS).getProgress().getEvidence()).startsWith("Play 5 more rounds");
        play(Fixtures.secret(20), "1 2 3 4 5");
        play(Fixtures.secret(19), "1 2 3 4 5");
        List.of(1, 3, 4).forEach(secret -> play(Fixtures.secret(secret), "10"));
        ProgressSheet progress = open(StatsPlace.Tab.PROGRESS).getProgress();
        assertThat(progress.getAnswer()).isEqualTo("You are getting better");
        assertThat(progress.getEvidence())
                .isEqualTo("Against Fair, your skill was 19 in your first 3 rounds and 100 in your last 3.");
        assertThat(progress.getHabit()).isEqualTo("Commonest mistake: Counts upwards (2 of your last 6 rounds)");
        progress.learn();
        desk.settle();
        assertThat(desk.router.trail()).last().isInstanceOf(LearnRoute.class);
    }

    @Test
    void eachGameHasASheetAndLossesHaveABar() {
        play(Fixtures.secret(20), "1 2 3 4 5");
        Shown shown = open(StatsPlace.Tab.GAMES);
        assertThat(shown.getOffers().options())
                .extracting(Shown.Offer::name)
                .containsExactly("Number · Fair · classic rules", "Lotto · 6 of 39");
        assertThat(shown.getRounds().getFigures())
                .extracting(RoundsSheet.Figure::value)
                .startsWith("2", "1", "29");
        assertThat(shown.getRounds().getBars())
                .filteredOn(bar -> bar.count() > 0)
                .extracting(Bar::name, Bar::count)
                .containsExactly(tuple("2", 1), tuple("Lost", 1));
        assertThat(shown.getRounds().getNote()).isEmpty();
    }

    @Test
    void unlikeRulesAreNeverMixedUnsaid() {
        play(new Setup(Fixtures.numbers(1, 50, 6, Host.FAIR), 0, 0), "25");
        play(new Setup(Fixtures.numbers(1, 1000, 20, Host.FAIR), 0, 0), "1");
        RoundsSheet changed = open(StatsPlace.Tab.GAMES).getRounds();
        assertThat(changed.getNote()).isEqualTo("These figures mix 2 different sets of rules.");
        assertThat(changed.getBars()).extracting(Bar::name).startsWith("1–3").endsWith("19–20", "Lost");
    }

    @Test
    void aRoundOpensItsReviewAndBackReturnsToItsSheet() {
        play(new Setup(Fixtures.LETTER, 0, 0), "m");
        choose(1).getRounds().getLatest().get(0).press();
        assertThat(desk.screen(ReviewViewModel.class).getFacts()).endsWith("The secret was 12");
        desk.router.back();
        assertThat(stats().getShown().getOffers().getValue().name()).startsWith("Number");
    }

    @Test
    void lottoScoresStandBesideTheOdds() {
        assertThat(choose(1).getDraws().getHeading()).isEqualTo("Your 1 draw, beside what the odds predict");
        int score = ((Entry.OfDraw) Fixtures.entries(folder).get(1)).draw().score();
        assertThat(stats().getShown().getDraws().tally().counts().get(score)).isEqualTo(1);
    }

    @Test
    void dailiesAreListedUnderTheirOwnDates() {
        assertThat(open(StatsPlace.Tab.DAILIES).getBlank().heading()).isEqualTo("No dailies yet");
        CompletableFuture<RoundSession> late = games.daily(Fixtures.TODAY.minusDays(3));
        desk.settle();
        Fixtures.win(late.join());
        assertThat(open(StatsPlace.Tab.DAILIES).getRounds().getLatest())
                .extracting(Listed::detail)
                .containsExactly("Friday 20 March · skill 100");
    }

    @Test
    void featsSayWhenTheyWereEarned() {
        play(Fixtures.secret(1), "10");
        assertThat(open(StatsPlace.Tab.FEATS).getFeats().getMedals())
                .filteredOn(FeatsSheet.Medal::isEarned)
                .extracting(FeatsSheet.Medal::getName, FeatsSheet.Medal::getStatus)
                .containsExactly(tuple("Flawless", "Monday 23 March"));
    }

    @Test
    void theHistoryIsExported() {
        open(StatsPlace.Tab.PROGRESS);
        desk.natives.chosenFile = folder.resolve("out.csv");
        stats().export();
        desk.settle();
        assertThat(desk.natives.chosenFile).content().hasLineCount(3).contains("[2 12],won");
    }

    @Test
    void erasingAsksFirst() {
        open(StatsPlace.Tab.PROGRESS);
        stats().erase();
        desk.front(EraseViewModel.class).dismiss();
        assertThat(Fixtures.entries(folder)).hasSize(2);
        stats().erase();
        desk.front(EraseViewModel.class).erase();
        assertThat(stats().getShown().getBlank().heading()).isEqualTo("Nothing here yet");
    }

    private void play(Setup setup, String opening) {
        CompletableFuture<RoundSession> session = games.code(setup);
        desk.settle();
        Fixtures.win(Fixtures.guess(session.join(), opening));
    }

    private Shown open(StatsPlace.Tab tab) {
        desk.go(new CoachRoute.Stats());
        stats().getTabs().setValue(tab);
        return stats().getShown();
    }

    private Shown choose(int index) {
        Choice<Shown.Offer> offers = open(StatsPlace.Tab.GAMES).getOffers();
        offers.setValue(offers.options().get(index));
        return stats().getShown();
    }

    private StatsViewModel stats() {
        return desk.screen(StatsViewModel.class);
    }
}
