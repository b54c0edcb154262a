package hunch.app.desktop.round;

import static hunch.app.testing.Fixtures.secret;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.help.HelpViewModel;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundViewModelTest {
    @TempDir
    Path folder;

    private Desk play(Setup setup) {
        return new Desk(folder, "code", ChallengeCode.of(setup));
    }

    private static String headline(RoundViewModel round) {
        RoundViewModel.Headline said = round.headline().getValue();
        return said.before() + said.stressed() + said.after();
    }

    @Test
    void aGuessIsNamedAndNarrowsTheBoard() {
        RoundViewModel round = play(secret(12)).guess("15");
        assertThat(headline(round)).isEqualTo("Your guess of 15 is too high. Go lower.");
        assertThat(round.guessesLeft().getValue()).isEqualTo("4 guesses left");
        assertThat(round.coach().situation().getValue()).isEqualTo("14 numbers left: 1 to 14");
        assertThat(Stream.of(13, 14, 15)
                        .map(position -> round.board().face(position).mark()))
                .containsExactly(Mark.OPEN, Mark.TOO_HIGH, Mark.OUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "", "3.5", "0", "21", "123456789012345678901234567890", "15"})
    void aBadEntryStaysInPlaceAndCostsNothing(String typed) {
        Desk desk = play(secret(12));
        desk.guess("15");
        RoundViewModel round = desk.guess(typed);
        assertThat(round.feedback().line().getValue().isProblem()).isTrue();
        assertThat(round.entry().get()).isEqualTo(typed);
        assertThat(round.guessesLeft().getValue()).isEqualTo("4 guesses left");
    }

    @Test
    void theResultIsSavedBeforeItIsShownAndNothingFollowsIt() {
        Desk desk = play(secret(12));
        RoundViewModel round = desk.screen(RoundViewModel.class);
        var savedWhenShown = new ArrayList<Integer>();
        round.round()
                .subscribe((was, now) ->
                        savedWhenShown.add(Fixtures.entries(folder).size()));
        desk.guess("12 3");
        assertThat(savedWhenShown).containsExactly(1);
        assertThat(round.round().getValue().turns()).hasSize(1);
    }

    @Test
    void aLossNamesTheLastGuessAndTheSecret() {
        assertThat(play(secret(10)).finish("2 5 9 3 4").message())
                .isEqualTo("Your last guess was 4. The number was 10.");
    }

    @Test
    void aRevealThatFinishesLateOpensNothing() {
        Desk desk = play(secret(12));
        RoundViewModel round = desk.guess("12");
        desk.shell.home();
        round.revealed();
        assertThat(desk.shell.dialog().getValue()).isEmpty();
    }

    @Test
    void aResultWaitsBehindTheHelp() {
        Desk desk = play(secret(12));
        RoundViewModel round = desk.guess("12");
        desk.shell.help();
        round.revealed();
        desk.dialog(HelpViewModel.class).dismiss();
        assertThat(desk.dialog(ResultViewModel.class).title()).isEqualTo("You got it!");
    }

    @Test
    void aHintGivesItsReasonFirstAndMarksTheRound() {
        Desk desk = play(secret(15));
        RoundViewModel round = desk.guess("12");
        round.hint();
        assertThat(round.feedback().line().getValue().text()).startsWith("8 are left: aim for the middle");
        round.hint();
        assertThat(round.feedback().line().getValue().text()).isEqualTo("Try 16.");
        desk.finish("15").nextSteps().copy();
        assertThat(desk.natives.clipboard).contains("Won in 2 of 5, hinted");
    }

    @Test
    void pointingPreviewsTheSplitOnlyWhileTheCoachIsOn() {
        RoundViewModel round = play(secret(12)).screen(RoundViewModel.class);
        round.coach().pointAt(4);
        assertThat(round.coach().situation().getValue()).isEqualTo("5 leaves 4 below, 15 above");
        assertThat(round.board().side(0)).isEqualTo(BoardViewModel.Side.BELOW);
        round.coach().enabled().set(false);
        assertThat(round.board().side(0)).isEqualTo(BoardViewModel.Side.UNSPLIT);
    }

    @Test
    void againstTrickyTheCoachSpeaksOfSureWinsAndNotChances() {
        Desk desk = play(new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0));
        CoachViewModel coach = desk.screen(RoundViewModel.class).coach();
        assertThat(coach.outlook().getValue())
                .isEqualTo(new CoachViewModel.Outlook(
                        "It takes 5 guesses to be sure", "Sure win in hand", OptionalDouble.empty()));
        desk.guess("15");
        assertThat(coach.outlook().getValue().figure()).isEqualTo("No sure win");
    }

    @Test
    void theLiarsAnswersOnlyCastDoubtAndTheLieIsRevealed() {
        Desk desk = play(new Setup(Fixtures.numbers(1, 10, 6, Host.LIAR), 1, 0));
        RoundViewModel round = desk.guess("5");
        assertThat(headline(round)).isEqualTo("Your guess of 5 is too low.");
        assertThat(round.board().face(1).mark()).isEqualTo(Mark.DOUBTED);
        assertThat(desk.finish("2").confession()).isEqualTo("The lie was answer 1, to your guess of 5.");
        assertThat(round.board().face(4).mark()).isEqualTo(Mark.LIE);
    }

    @Test
    void theReviewNamesTheSlipAndARetryKeepsTheAnswersSoFar() {
        Desk desk = play(secret(10));
        desk.finish("2 5 9 3 4").nextSteps().review();
        ReviewViewModel review = desk.screen(ReviewViewModel.class);
        assertThat(review.rows())
                .extracting(row -> row.gradeName() + " " + row.change())
                .containsExactly(
                        "Risky 100% → 85%", "Risky 83% → 56%", "Best 47% → 47%", "Wasted 27% → 9%", "Wasted 9% → 0%");
        assertThat(review.verdict()).contains("slipped away on guess 1, when you tried 2.");
        review.retry(2);
        Round retried = desk.screen(RoundViewModel.class).round().getValue();
        assertThat(retried.turns()).containsExactly(new Turn(1, Clue.TOO_LOW), new Turn(4, Clue.TOO_LOW));
        assertThat(retried.answer()).isGreaterThan(4).isNotEqualTo(9);
    }

    @Test
    void aCopiedResultHasTheCodeAndGradesButNoGuess() {
        Desk desk = new Desk(folder, "code", "92MH4-TK2YJ");
        desk.finish("10 11 12").nextSteps().copy();
        assertThat(desk.natives.clipboard.lines())
                .containsExactly(
                        "Hunch code 92MH4-TK2YJ", "1 to 20 in 5 guesses", "Won in 3 of 5", "Best, Risky, Risky");
    }

    @Test
    void aRiskThatCameOffIsNotCalledASlip() {
        Desk desk = play(secret(2));
        desk.finish("4 2").nextSteps().review();
        assertThat(desk.screen(ReviewViewModel.class).verdict())
                .endsWith("Guess 1, when you tried 4, risked the sure win, but the answer went your way.");
    }

    @Test
    void aLossNamesTheGuessThatLostItAndNotAnEarlierRisk() {
        Desk desk = play(secret(3));
        desk.finish("4 20 19 1 2").nextSteps().review();
        assertThat(desk.screen(ReviewViewModel.class).verdict()).contains("slipped away on guess 4");
    }
}
