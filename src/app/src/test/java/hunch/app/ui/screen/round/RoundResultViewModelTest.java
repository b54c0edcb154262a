package hunch.app.ui.screen.round;

import static hunch.app.testing.Fixtures.secret;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.nio.file.Path;
import java.util.ArrayDeque;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundResultViewModelTest {
    @TempDir
    Path folder;

    @Test
    void aSharedResultHasTheCodeSkillAndMarksButNoGuess() {
        var table = new RoundFixture(folder, "code", "92MH4-TK2YJ");
        RoundResultViewModel result = table.finish("10 11 12");
        result.share();
        assertThat(table.app.platform.clipboard.lines())
                .containsExactly(
                        "Hunch code 92MH4-TK2YJ", "1 to 20 in 5 guesses", "🥉 Bronze medal · Won in 3 of 5", "⭐❗❗");
        assertThat(ChallengeCode.find(table.app.platform.clipboard).code()).isEqualTo("92MH4-TK2YJ");
        assertThat(result.getSentence()).startsWith("Your result is copied.");
    }

    @Test
    void aFeatIsNotNewAgainWhenItsDailyIsReopened() {
        var table = new RoundFixture(folder);
        table.play(table.app.services.games().dailyWord(Fixtures.TODAY));
        assertThat(table.win().getFeats()).isEqualTo("New feats: Flawless, Bookworm");
        table.app.go(new Route.Home()).go(new Route.OpenDaily(DailyKind.WORD, Fixtures.TODAY));
        assertThat(table.app.front(RoundResultViewModel.class).getFeats()).isEmpty();
    }

    @Test
    void theDailyHasItsTitleAndItsStreak() {
        var table = new RoundFixture(folder);
        table.play(table.app.services.games().daily(Fixtures.TODAY));
        assertThat(table.round().getTitle()).isEqualTo("Today's challenge");
        assertThat(table.round().helpTopic()).isEqualTo(HelpTopic.OPPONENTS);
        RoundResultViewModel result = table.win();
        assertThat(table.round().helpTopic()).isEqualTo(HelpTopic.DAILIES);
        assertThat(result.getOnwardLabel()).isEqualTo("Share");
        assertThat(result.getLinks()).extracting(ButtonItem::id).contains("calendar");
        assertThat(result.getFigures()).endsWith("Day 1 of a streak");
        result.share();
        assertThat(table.app.platform.clipboard)
                .startsWith("Hunch challenge 2026-03-23\n")
                .contains("Gold medal");
    }

    @Test
    void playingAgainLeavesAWaitingGameWaiting() {
        var table = new RoundFixture(folder, "number", "--seed", Fixtures.seedFor(12));
        table.guess("3");
        String first = table.app.session().attempt().token();
        table.play(table.app.services.games().code(secret(7))).finish("7").onward();
        table.guess(table.app.session().round().answer() == 0 ? "2" : "1");
        assertThat(table.waiting()).hasSize(2).extracting(Attempt::token).contains(first);
    }

    @Test
    void backFromTheReviewShowsTheResultAgain() {
        var table = new RoundFixture(folder, secret(12));
        table.finish("12").review();
        assertThat(table.app.showing()).isEqualTo("review");
        table.app.router.back();
        assertThat(table.app.showing()).isEqualTo("result");
    }

    @Test
    void aLossToTrickyCanBeRetriedFromItsSlip() {
        var table = new RoundFixture(folder, new Setup(Fixtures.numbers(1, 7, 3, Host.TRICKY), 0, 0));
        table.finish("4 1 7").retry();
        assertThat(table.app.session().round().turns()).extracting(Turn::guess).containsExactly(3);
    }

    @Test
    void anAssignmentLeadsOnAndIsNotShared() {
        var table = new RoundFixture(folder);
        var assignment = new Attempt.Assigned("code", 2, 3, false, "Ana");
        RoundResultViewModel result = table.play(table.app.services.games().assigned(assignment, secret(4)))
                .win();
        assertThat(result.getOnwardLabel()).isEqualTo("Hand in");
        assertThat(result.getDeclineLabel()).isEqualTo("Later");
        assertThat(result.getLinks()).extracting(ButtonItem::id).containsExactly("review");
    }

    @Test
    void backFromARetryShowsTheResultThatOfferedIt() {
        var table = new RoundFixture(folder, new Setup(Fixtures.numbers(1, 7, 3, Host.TRICKY), 0, 0));
        table.finish("4 1 7").retry();
        table.app.router.back();
        assertThat(table.app.showing()).isEqualTo("result");
        assertThat(table.app.session().round().turns()).hasSize(3);
    }

    @Test
    void backRetracesRetriesAndTheirReviews() {
        var table = new RoundFixture(folder, secret(12));
        var results = new ArrayDeque<RoundSession>();
        for (int depth = 0; depth < 2; depth++) {
            results.push(table.app.session());
            table.win().review();
            table.app.screen(ReviewViewModel.class).retry();
        }
        for (RoundSession finished : results) {
            table.app.router.back();
            assertThat(table.app.showing()).isEqualTo("review");
            table.app.router.back();
            assertThat(table.app.showing()).isEqualTo("result");
            assertThat(table.app.session()).isSameAs(finished);
        }
    }

    @Test
    void aNewRoundAfterARetryForgetsThatWayBack() {
        var table = new RoundFixture(folder, secret(12));
        table.win().review();
        table.app.screen(ReviewViewModel.class).retry();
        table.win().onward();
        assertThat(table.app.router.backStack()).hasSize(1);
    }

    @Test
    void aWinSaysSoFirstAndThenHasItsMedalMarksAndLesson() {
        RoundResultViewModel result = new RoundFixture(folder, secret(12)).finish("2 10 12");

        assertThat(result.getTitle()).isEqualTo("Congratulations! The number was 12.");
        assertThat(result.getMedal()).isEqualTo(Medal.BRONZE);
        assertThat(result.getMarkNames()).isEqualTo("Risky, Best, Risky");
        assertThat(result.getFigures()).isEqualTo("Won in 3 of 5");
        assertThat(result.getAdvice()).containsIgnoringCase("silver");
        assertThat(result.getLinks()).extracting(ButtonItem::id).containsExactly("review", "share", "learn");
    }

    @Test
    void aLossNamesTheLastGuessAndTheSecret() {
        var table = new RoundFixture(folder, secret(10));
        assertThat(table.finish("2 5 9 3 4").getTitle()).isEqualTo("Sorry. Your last guess was 4. The number was 10.");

        table.play(table.app.services.games().code(new Setup(Fixtures.LETTER, 6, 0)));
        assertThat(table.finish("v w x y z").getTitle())
                .isEqualTo("Game over. Your last guess was “z”. The letter was “g”.");

        table.play(table.app.services.games().code(new Setup(Fixtures.numbers(1, 20, 1, Host.TRICKY), 0, 0)));
        assertThat(table.finish("5").getTitle())
                .isEqualTo("Sorry. Your last guess was 5. Tricky had 15 places left to hide.");
    }

    @Test
    void withTheCoachOffThereIsOnlyTheMedal() {
        var table = new RoundFixture(folder, secret(12));
        table.round().getCoachOn().setOn(false);
        RoundResultViewModel result = table.finish("2 10 12");

        assertThat(result.getMedal()).isEqualTo(Medal.BRONZE);
        assertThat(result.getSentence() + result.getAdvice()).isEmpty();
        assertThat(result.getMarks()).isEmpty();
        assertThat(result.getLinks()).extracting(ButtonItem::id).doesNotContain("learn");
    }

    @Test
    void anAssignmentWithoutHelpIsNotReviewedBeforeItsLastRound() {
        var table = new RoundFixture(folder);
        table.play(table.app.services.games().assigned(new Attempt.Assigned("code", 0, 3, false, ""), secret(4)));
        RoundResultViewModel result = table.finish("1 2 3 4");

        assertThat(result.getLinks()).isEmpty();
        assertThat(result.getSentence() + result.getAdvice()).isEmpty();
    }
}
