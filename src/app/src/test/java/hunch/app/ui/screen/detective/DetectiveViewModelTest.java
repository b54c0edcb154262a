package hunch.app.ui.screen.detective;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.detective.DetectiveSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.testing.Launches;
import hunch.app.ui.board.detective.Spotlight;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.core.challenge.Challenge;
import hunch.core.coach.Medal;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectiveViewModelTest {
    /** Its tickets are 4 5 8 with two matches, 4 6 7 with none and 1 4 6 with one. The draw is 1 5 8. */
    private static final CaseSetup CASE = new CaseSetup(CaseLevel.ONE, 0);

    private static final RoundSetup ROUND =
            new RoundSetup(TicketRules.of(DrawSize.FOUR_OF_12), Balls.of(6, 7, 9, 11), 0);

    @TempDir
    Path folder;

    private HeadlessApp app;
    private DetectiveViewModel game;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder);
    }

    private void open(Route route) {
        game = app.go(route).screen(DetectiveViewModel.class);
    }

    private void open(DetectiveSetup setup) {
        open(new Route.PlayCode(new Challenge.Detective(setup)));
    }

    private void press(int... balls) {
        IntStream.of(balls).forEach(ball -> game.getBoard().press(ball, false));
    }

    private String said(Runnable action) {
        action.run();
        app.settle();
        return game.getSpeech().headline() + " " + game.getSpeech().line();
    }

    private String handIn(String ticket) {
        game.getEntry().setText(ticket);
        return said(game::handIn);
    }

    private DetectiveResultViewModel result() {
        app.settle();
        game.revealed();
        return app.front(DetectiveResultViewModel.class);
    }

    private DetectiveRecord record() {
        var record = app.services.statistics().detective();
        app.settle();
        return record.join();
    }

    /** In another copy of Hunch, on that day. */
    private void solveDaily(LocalDate day) {
        DetectiveGames games = new Launches(folder).windowOn(day).detective();
        DetectiveSession session = games.daily(day).thenCompose(games::open).join();
        session.play(session.game().draw()).join();
    }

    private DetectiveResultViewModel solve() {
        game.getBoard().evidence().fittingDraws().get(0).numbers().forEach(this::press);
        game.handIn();
        return result();
    }

    @Test
    void aHintNamesThePatternThenSaysWhatFollowsAndMarksNothing() {
        open(CASE);
        assertThat(said(game::hint)).startsWith("Count ticket 2.").doesNotContain("are out");
        assertThat(game.getBoard().spotlight()).isEqualTo(Spotlight.onTickets(List.of(2), Balls.NONE));
        assertThat(said(game::hint)).endsWith("Ticket 2 has no match, so 4, 6 and 7 are out.");
        assertThat(game.getBoard().marks()).isEqualTo(BallMarks.NONE);
        assertThat(said(() -> press(4, 4))).endsWith("are out.");
        assertThat(said(() -> press(6, 6, 7, 7))).startsWith("Which 3 balls");
        assertThat(solve().getMedal()).isEqualTo(Medal.SILVER);
    }

    @Test
    void aHintThatTheMarksHaveOvertakenIsNeitherShownNorCharged() {
        open(CASE);
        game.hint();
        press(2, 2);
        assertThat(said(() -> {})).startsWith("Which 3 balls");
        assertThat(solve().getMedal()).isEqualTo(Medal.GOLD);
    }

    @Test
    void onlyANewWrongAnswerCostsAHint() {
        open(CASE);
        assertThat(said(game::handIn)).startsWith("First mark just 3 balls as in.");
        press(1, 2, 5);
        assertThat(said(game::handIn)).contains("Ticket 1 matched 2, but against 1, 2 and 5 it would match 1.");
        assertThat(said(game::handIn)).endsWith("That has cost you nothing.");
        press(2, 8);
        game.handIn();
        assertThat(result().getFigures()).isEqualTo("Solved with one hint");
    }

    @Test
    void theDrumOpensOnlyOnceTheResultIsSaved() {
        open(CASE);
        press(1, 5, 8);
        game.handIn();
        assertThat(game.getBoard().revealed()).isEqualTo(Balls.NONE);
        app.settle();
        assertThat(game.getBoard().revealed()).isEqualTo(Balls.of(1, 5, 8));
    }

    @Test
    void aNewTicketStartsWithTheBallsMarkedInUntilThePlayerChangesIt() {
        open(ROUND);
        press(6);
        assertThat(handIn("1 2 3 4"))
                .isEqualTo("You matched 0 of 4. 70 draws fit your tickets. You have 9 tickets left.");
        press(9);
        assertThat(game.getEntry().getText()).isEqualTo("6 9 ");
        game.getEntry().setText("6 9 5");
        press(7);
        assertThat(game.getEntry().getText()).isEqualTo("6 9 5");
    }

    @Test
    void aBadOrRepeatedTicketCostsNothing() {
        open(ROUND);
        handIn("1 2 3 4");
        assertThat(Stream.of("", "1 2 3", "1 2 3 13", "4,3,2,1").map(this::handIn))
                .allMatch(text -> text.endsWith("cost you nothing."));
        assertThat(game.getBoard().evidence().tickets()).hasSize(1);
    }

    @Test
    void theSecondGoldOffersTheNextLevel() {
        open(new Route.Detective());
        solve().onward();
        game = app.screen(DetectiveViewModel.class);
        DetectiveResultViewModel second = solve();
        assertThat(second.getOnwardLabel()).isEqualTo("On to level 2");
        second.onward();
        assertThat(app.screen(DetectiveViewModel.class).getTitle()).endsWith("level 2");
    }

    @Test
    void theDailyCaseHasNoHintsAndIsSharedWithoutItsDraw() {
        open(new Route.Daily(DailyKind.DETECTIVE, Fixtures.TODAY));
        assertThat(said(game::hint)).startsWith("Which 4 balls");
        assertThat(game.helpTopic()).isEqualTo(HelpTopic.DETECTIVE);
        solve().onward();
        assertThat(game.helpTopic()).isEqualTo(HelpTopic.DAILIES);
        assertThat(app.platform.clipboard)
                .isEqualTo("Hunch case 2026-03-23\nDetective · Case, level 3\n🥇 Solved at the first try");
        assertThat(app.services
                        .records()
                        .dailies()
                        .thenApply(dailies -> dailies.streak().current()))
                .satisfies(streak -> app.settle())
                .isCompletedWithValue(1);
    }

    @Test
    void aDailyCaseThatAnotherWindowEndedFirstSaysThatItDoesNotCount() {
        open(new Route.Daily(DailyKind.DETECTIVE, Fixtures.TODAY));
        solveDaily(Fixtures.TODAY);
        DetectiveResultViewModel late = solve();
        assertThat(late.getSentence()).endsWith("so it does not count.");
        assertThat(late.getFigures()).doesNotContain("streak");
    }

    @Test
    void theDailyCaseCountsTriesSinceItHasNoHints() {
        open(new Route.Daily(DailyKind.DETECTIVE, Fixtures.TODAY));
        press(1, 2, 3, 4);
        assertThat(said(game::handIn)).startsWith("That cannot be the draw.").endsWith("That counts as a try.");
        game.getBoard().resetMarks(BallMarks.NONE);
        assertThat(solve().getFigures()).isEqualTo("Solved in 2 tries · Day 1 of a streak");
    }

    @Test
    void theSeventhDailyCaseInARowAnnouncesItsFeatOnce() {
        Fixtures.TODAY.minusDays(6).datesUntil(Fixtures.TODAY).forEach(this::solveDaily);
        var today = new Route.OpenDaily(DailyKind.DETECTIVE, Fixtures.TODAY);
        open(today);
        DetectiveResultViewModel seventh = solve();
        assertThat(seventh.getFeats()).isEqualTo("New feat: Seven in a row");
        assertThat(seventh.getFigures()).endsWith("7 days running");
        app.go(new Route.Home()).go(today);
        assertThat(app.front(DetectiveResultViewModel.class).getFeats()).isEmpty();
    }

    @Test
    void reviewWalksThroughACaseThatWasGivenUpAndBackLeadsToItsResult() {
        open(CASE);
        game.giveUp();
        app.front(ConfirmViewModel.class).confirm();
        assertThat(result().getMedal()).isEqualTo(Medal.NONE);
        result().review();
        var review = app.screen(DetectiveReviewViewModel.class);
        assertThat(review.getBoard().spotlight().balls()).isEqualTo(Balls.of(4, 6, 7));
        review.next();
        assertThat(review.getBoard().marks().out()).isEqualTo(Balls.of(4, 6, 7));
        assertThat(review.getSpeech().line())
                .isEqualTo("Ticket 1 needs two matches and has only two open balls, so 5 and 8 are in.");
        app.router.back();
        assertThat(app.front(DetectiveResultViewModel.class).getTitle())
                .isEqualTo("Case closed. The draw was 1, 5 and 8.");
    }

    @Test
    void statsCountsCasesAndRoundsApartAndLeavesOutReplays() {
        open(CASE);
        solve();
        open(CASE);
        solve();
        open(ROUND);
        List.of("1 2 3 4", "6 7 9 11").forEach(this::handIn);
        var stats = new DetectiveStats(new Messages(Locale.US), app.router, record());
        assertThat(stats.getRows())
                .map(row -> row.getName() + ": " + row.getFigures() + ", " + row.getGold())
                .containsExactly(
                        "Case, level 1: 1 of 1 solved, 1",
                        "Round, 4 of 12: 1 of 1 found · 2.0 tickets on average · Skill 100, 1");
        assertThat(stats.getLatest().get(1).detail()).isEqualTo("Solved with no hint · not counted");
        stats.getLatest().get(0).press();
        assertThat(app.front(DetectiveResultViewModel.class).getTitle()).endsWith("6, 7, 9 and 11.");
    }

    @Test
    void reviewOfARoundOpensAtThePoorTicketAndNamesWhatHadRuledItOut() {
        open(ROUND);
        List.of("1 2 3 4", "1 2 3 5", "6 7 9 11").forEach(this::handIn);
        assertThat(result().getFigures()).isEqualTo("Found with ticket 3 of 10");
        result().review();
        var review = app.screen(DetectiveReviewViewModel.class);
        assertThat(review.getSpeech().line())
                .startsWith("Ticket 1 had ruled it out")
                .endsWith("It left 35 of 70 draws.");
        assertThat(review.getBoard().spotlight().tickets()).containsExactly(1, 2);
        assertThat(review.getPosition()).isEqualTo("Skill 75 · 2 of 3");
    }
}
