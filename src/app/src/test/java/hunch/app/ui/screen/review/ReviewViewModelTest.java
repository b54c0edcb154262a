package hunch.app.ui.screen.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.school.BeginAssignmentViewModel;
import hunch.core.challenge.Assignment;
import hunch.core.coach.Medal;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewViewModelTest {
    private static final int NO_LIE = 31;

    @TempDir
    Path folder;

    private HeadlessApp app;

    @Test
    void itOpensOnTheWholeRoundBesideTheCoachsOwn() {
        ReviewViewModel review = review(Fixtures.secret(12), "2 10 12");
        RoundSummary round = summary(review);
        assertThat(List.of(
                        round.getTitle(),
                        round.getSkill(),
                        round.getLuck(),
                        round.getSkillMarks().randomLabel()))
                .containsExactly("I took 3, and so did you", "49", "+1.5", "Random guessing: 58");
        assertThat(round.getCoachPath()).extracting(GuessPath.Link::guess).containsExactly("10", "15", "12");
        assertThat(round.getStillPossible()).isEmpty();
        assertThat(review.getMedal()).isEqualTo(Medal.BRONZE);
        assertThat(summary(review(Fixtures.secret(1), "2 1")).getTitle())
                .isEqualTo("I took 4, you took 2. You beat me!");
    }

    @Test
    void aTeacherReadsOfThePupil() {
        app = new HeadlessApp(folder);
        RoundSession pupils =
                Fixtures.guess(app.services.games().practice(Round.start(Fixtures.secret(12))), "2 10 12");
        ReviewViewModel review =
                app.go(new Route.Review(pupils, "Ada, round 1", true)).screen(ReviewViewModel.class);
        assertThat(List.of(
                        review.getSentence(),
                        summary(review).getTitle(),
                        summary(review).getPlayer()))
                .containsExactly(
                        "A lucky hit, with 10 numbers still possible.", "I took 3, and so did the pupil", "Pupil");
        assertThat(guess(review, 0).getPictures().get(0).getCaption()).isEqualTo("The pupil guessed 2");
    }

    @Test
    void aLossShowsWhatWasStillPossible() {
        assertThat(summary(review(Fixtures.secret(19), "1 2 3 4 5")).getStillPossible())
                .endsWith(": 6 to 20.");
        assertThat(summary(review(new Setup(Fixtures.numbers(1, 40, 2, Host.LIAR), 36, NO_LIE), "20 30"))
                        .getStillPossible())
                .endsWith(": 21 to 29, 31 to 40.");
    }

    @Test
    void aSlipIsExplainedInCounts() {
        GuessReview first = guess(review(Fixtures.secret(12), "2 10 12"), 0);
        assertThat(first.getTitle()).isEqualTo("Guess 1: why 2 was risky");
        assertThat(first.getReason())
                .isEqualTo("The answer “too low” would leave 18 numbers, and 4 guesses can only search 15.");
        assertThat(first.getPictures())
                .extracting(
                        GuessDiagram::getCaption,
                        picture -> picture.getTooHigh().getLeaves(),
                        picture -> picture.getTooLow().getSearch())
                .containsExactly(
                        tuple("You guessed 2", "If “too high”: 1 left", "3 too many for 4 guesses"),
                        tuple("A best guess: 10", "If “too high”: 9 left", "Takes up to 4 more guesses"));
        assertThat(drawn(first.getPictures().get(0).getCells())).isEqualTo("BG" + "A".repeat(15) + "EEE");
    }

    @Test
    void aWinningGuessIsNeverMarkedDown() {
        GuessReview winner = guess(review(Fixtures.secret(12), "2 10 12"), 2);
        assertThat(winner.getBadge()).isEqualTo(GuessReview.Badge.LUCKY);
        assertThat(winner.getReason()).startsWith("You found it!");
        assertThat(winner.getNote()).isEqualTo("Best: 14 to 17.");
    }

    @Test
    void theChancesComeSecondAndARetryKeepsTheAnswersSoFar() {
        ReviewViewModel review = review(Fixtures.secret(10), "2 5 9 3 4");
        assertThat(guesses(review))
                .extracting(
                        guess -> guess.getBadgeName() + " " + guess.getNote().replaceAll("^.*?\\.|[^\\d%]", ""))
                .containsExactly("Risky 85%100%", "Risky 56%83%", "Best ", "Wasted 9%27%", "Wasted 0%9%");
        assertThat(summary(review).getRemarks()).contains("slipped away on guess 1, when you tried 2.");
        assertThat(guess(review, 3).getReason()).isEqualTo("3 was already ruled out, by the answer to 5.");
        guess(review, 2);
        review.retry();
        Round retried = app.session().round();
        assertThat(retried.turns()).containsExactly(new Turn(1, Clue.TOO_LOW), new Turn(4, Clue.TOO_LOW));
        assertThat(retried.answer()).isGreaterThan(4).isNotEqualTo(9);
    }

    @Test
    void onceNoWinIsSureABestGuessIsNotBlamedForWhatItCannotReach() {
        GuessReview best = guess(review(Fixtures.secret(10), "2 5 9 3 4"), 2);
        assertThat(best.getReason()).startsWith("No win was sure among 15 numbers. This guess covers 7");
        GuessDiagram picture = best.getPictures().get(0);
        assertThat(drawn(picture.getCells())).isEqualTo("BBBGAAA" + "F".repeat(8));
        assertThat(picture.getTooLow().endsSureWin()).isFalse();
        assertThat(picture.getTooLow().getSearch()).isEqualTo("2 guesses can search 3 of them");
    }

    @Test
    void aRiskThatCameOffIsNotCalledASlip() {
        assertThat(summary(review(Fixtures.secret(2), "4 2")).getRemarks()).doesNotContain("slipped");
    }

    @Test
    void aLossIsRetriedAtTheGuessThatLostItAndNotAnEarlierRisk() {
        ReviewViewModel review = review(Fixtures.secret(3), "4 20 19 1 2");
        assertThat(summary(review).getRemarks()).contains("slipped away on guess 4");
        assertThat(review.getRetryLabel()).isEqualTo("Retry from guess 4");
    }

    @Test
    void againstTheLiarItExplainsByWeight() {
        GuessReview off = guess(review(new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 19, NO_LIE), "10 18"), 1);
        assertThat(off.getReason())
                .startsWith("Its sides weigh 11½ and 2. The middle by weight is 13, whose sides weigh 6½ and 7.");
        assertThat(drawn(off.getPictures().get(1).getCells())).isEqualTo("D".repeat(9) + "OOOOGG" + "O".repeat(14));
    }

    @Test
    void whereWeighingIsNotEnoughItSaysSoAndOffersNoLesson() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20 26");
        assertThat(review.getLesson()).isEmpty();
        assertThat(guess(review, 1).getReason())
                .startsWith("You found the middle by weight, but here that method is not enough.")
                .contains("takes 7 more guesses. After 27, 6 are enough.");
        assertThat(review.getLesson()).isEmpty();
    }

    @Test
    void beyondWeightEachAnswerHasItsOwnStrip() {
        GuessReview halved = guess(review(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20 30"), 1);
        assertThat(halved.getReason())
                .startsWith("The answer “too high” would leave 9 open, 29 doubted, which takes 7 more guesses.");
        assertThat(halved.getNote()).isEqualTo("Best: 27 to 28.");
        assertThat(halved.getPictures().get(0).getAnswers())
                .extracting(answer -> drawn(answer.getCells()))
                .containsExactly(
                        "D".repeat(19) + "-" + "O".repeat(9) + "G" + "D".repeat(10),
                        "-".repeat(20) + "D".repeat(9) + "G" + "O".repeat(10));
    }

    @Test
    void theBestGuessesLeaveOutWhatIsRuledOut() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 40, 3, Host.LIAR), 36, NO_LIE), "20 30 10");
        GuessReview wasted = guess(review, 2);
        assertThat(wasted.getReason()).isEqualTo("10 was already ruled out, by the answers to 20 and 30.");
        assertThat(wasted.getNote()).isEqualTo("Best: 21 to 29, 31 to 40.");
    }

    @Test
    void trickyHadNoSecretAndDealtNoLuck() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0), "15 16 17 18 19");
        assertThat(summary(review).isLuckShown()).isFalse();
        assertThat(summary(review).isCoachShown()).isFalse();
        assertThat(review.getFacts() + review.getSentence()).doesNotContain("secret", "luck");
    }

    @Test
    void aMistakeLeadsToItsLesson() {
        ReviewViewModel review = review(Fixtures.secret(19), "1 2 3 4 5");
        assertThat(review.getLesson()).startsWith("Learn: ");
        review.learn();
        app.settle();
        assertThat(app.router.backStack()).last().isInstanceOf(Route.LearnStep.class);
    }

    @Test
    void aLetterInASentenceIsQuoted() {
        ReviewViewModel review = review(new Setup(Rules.classic(Scale.Kind.LETTER), 24, 0), "m a b c d");
        assertThat(summary(review).getRemarks()).endsWith("when you tried “a”.");
        assertThat(guess(review, 1).getTitle()).isEqualTo("Guess 2: why “a” could not help");
        assertThat(guess(review, 1).getPictures().get(0).getCaption()).isEqualTo("You guessed “a”");
        assertThat(guess(review, 1).getReason()).isEqualTo("“a” was already ruled out, by the answer to “m”.");
    }

    @Test
    void aRoundOfAnAssignmentLeadsOnToTheNext() {
        app = new HeadlessApp(folder).go(new Route.BeginAssignment(new Assignment(Fixtures.NUMBER, 2, false, 1)));
        BeginAssignmentViewModel pupil = app.screen(BeginAssignmentViewModel.class);
        pupil.getName().textProperty().set("Ada");
        pupil.start();
        ReviewViewModel review =
                app.go(new Route.Review(Fixtures.win(app.session()), "")).screen(ReviewViewModel.class);
        assertThat(review.isAssigned()).isTrue();
        review.onward();
        assertThat(app.session().attempt().assigned().index()).isEqualTo(1);
    }

    @Test
    void aBestGuessThatDoesNotCountSaysSo() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 3, 3, Host.FAIR), 2, 0), "1 2 3");
        assertThat(summary(review).getSkill()).isEqualTo("0");
        assertThat(guesses(review))
                .extracting(GuessReview::getBadgeName, guess -> guess.getNote().contains("does not count"))
                .containsExactly(tuple("Sound", false), tuple("All equal", true), tuple("No choice", true));
        assertThat(guess(review(Fixtures.secret(10), "10"), 0).getNote()).doesNotContain("does not count");
    }

    // As practice, which is how a pupil's round arrives: it is in nobody's history.
    private ReviewViewModel review(Setup setup, String opening) {
        app = new HeadlessApp(folder);
        RoundSession session = Fixtures.win(Fixtures.guess(app.services.games().practice(Round.start(setup)), opening));
        return app.go(new Route.Review(session, "")).screen(ReviewViewModel.class);
    }

    private static GuessReview guess(ReviewViewModel review, int turn) {
        review.getPages().setValue(guesses(review).get(turn));
        return (GuessReview) review.getPage();
    }

    private static List<GuessReview> guesses(ReviewViewModel review) {
        return review.getPages().options().stream()
                .skip(1)
                .map(GuessReview.class::cast)
                .toList();
    }

    private static RoundSummary summary(ReviewViewModel review) {
        return (RoundSummary) review.getPages().options().get(0);
    }

    private static String drawn(List<StripCell> cells) {
        return cells.stream()
                .map(cell -> (cell.tone() == StripCell.Tone.OUT
                                ? "-"
                                : cell.tone().name().substring(0, 1))
                        .repeat(cell.weight()))
                .collect(Collectors.joining());
    }
}
