package hunch.app.ui.screen.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.messages.Messages;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.school.BeginAssignmentViewModel;
import hunch.core.challenge.Assignment;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.GradedGuess;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewViewModelTest {
    private static final int NO_LIE = 31;

    @TempDir
    Path folder;

    private HeadlessApp app;

    @Test
    void itOpensAtTheSlipAndLeadsWithCounts() {
        ReviewViewModel review = review(Fixtures.secret(12), "2 10 12");
        assertThat(List.of(review.getHeading(), review.getSkill(), review.getLuck()))
                .containsExactly("A lucky win", "49", "+1.5");
        GuessReview first = review.getGuess();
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
                        tuple("A best guess: 10", "If “too high”: 9 left", "4 guesses are enough"));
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
        assertThat(review.getGuesses().options())
                .extracting(
                        guess -> guess.getBadgeName() + " " + guess.getNote().replaceAll("^.*?\\.|[^\\d%]", ""))
                .containsExactly("Risky 85%100%", "Risky 56%83%", "Best 47%", "Wasted 9%27%", "Wasted 0%9%");
        assertThat(review.getSentence()).contains("slipped away on guess 1, when you tried 2.");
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
        assertThat(picture.getTooLow().getRoom()).isEqualTo(AnswerView.Room.NO_FAULT);
        assertThat(picture.getTooLow().getSearch()).isEqualTo("2 guesses can search 3 of them");
    }

    @Test
    void aRiskThatCameOffIsNotCalledASlip() {
        assertThat(review(Fixtures.secret(2), "4 2").getSentence()).doesNotContain("slipped");
    }

    @Test
    void aLossOpensAtTheGuessThatLostItAndNotAnEarlierRisk() {
        ReviewViewModel review = review(Fixtures.secret(3), "4 20 19 1 2");
        assertThat(review.getSentence()).contains("slipped away on guess 4");
        assertThat(review.getGuess().getTitle()).startsWith("Guess 4");
    }

    @Test
    void againstTheLiarItSaysWhyTheMiddleWasNotBest() {
        GuessReview halved = review(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20 30")
                .getGuess();
        assertThat(halved.getReason())
                .isEqualTo(
                        "The answer “too high” would leave 9 open, 29 doubted. That takes 7 more guesses, and you had 6.");
        assertThat(halved.getNote())
                .isEqualTo("Best: 27 to 28. Doubted ones take work too, so aim below the middle of the open ones.");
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
        assertThat(review.isLuckShown()).isFalse();
        assertThat(review.getFacts() + review.getHeading() + review.getSentence())
                .doesNotContain("secret", "luck");
    }

    @Test
    void aMistakeLeadsToItsLesson() {
        ReviewViewModel review = review(Fixtures.secret(19), "1 2 3 4 5");
        assertThat(review.getGuess().isTaught()).isTrue();
        review.learn();
        app.settle();
        assertThat(app.router.backStack()).last().isInstanceOf(Route.LearnStep.class);
    }

    @Test
    void aDoubtedGuessThatWasBestIsNotToldToHalveTheOpenOnes() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 50, 9, Host.LIAR), 29, 3), "25 12 37 18");
        assertThat(guess(review, 1).getNote()).endsWith("so halve the open ones.");
        assertThat(guess(review, 3).getTitle()).isEqualTo("Guess 4: why 18 was best");
        assertThat(guess(review, 3).getNote()).isEqualTo("Best: 17 to 24, 26 to 36, 38 to 46.");
    }

    @Test
    void aLetterInASentenceIsQuoted() {
        ReviewViewModel review = review(new Setup(Rules.classic(Scale.Kind.LETTER), 24, 0), "m a b c d");
        assertThat(review.getSentence()).endsWith("when you tried “a”.");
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
        assertThat(app.session().attempt().task().index()).isEqualTo(1);
    }

    /** Whatever was played, each guess has whole sentences, and pictures that account for every value. */
    @ParameterizedTest
    @MethodSource("allKindsOfRules")
    void everyGuessIsExplained(Rules rules) {
        var random = new SplittableRandom(12);
        var messages = new Messages(Locale.US);
        for (int game = 0; game < 40; game++) {
            Round round = playedLoosely(rules, random);
            List<GradedGuess> steps = Coach.review(round).guesses();
            for (int turn = 0; turn < steps.size(); turn++) {
                var guess = new GuessReview(messages, round, turn, steps.get(turn));
                assertThat(guess.getReason() + " " + guess.getNote())
                        .endsWith(".")
                        .doesNotContain("{", " 0 guesses", " 1 guesses", " 1 more guesses");
                if (!guess.isDoubtful()) {
                    Candidates left = round.before(turn).candidates();
                    Fork fork = Coach.fork(
                            round.before(turn), steps.get(turn).turn().guess());
                    assertThat(guess.getPictures().get(0).getCells().stream()
                                    .filter(cell ->
                                            cell.tone() != StripCell.Tone.OUT && cell.tone() != StripCell.Tone.GUESS)
                                    .mapToInt(StripCell::weight)
                                    .sum())
                            .isEqualTo(fork.tooHigh().left().count()
                                    + fork.tooLow().left().count())
                            .isGreaterThanOrEqualTo(left.count() - 1);
                }
            }
        }
    }

    static Stream<Rules> allKindsOfRules() {
        return Stream.of(
                Fixtures.numbers(1, 1, 1, Host.LIAR),
                Fixtures.numbers(1, 6, 3, Host.LIAR),
                Fixtures.numbers(1, 60, 9, Host.LIAR),
                Fixtures.numbers(1, 31, 5, Host.TRICKY),
                Fixtures.numbers(1, 1_000_000, 30, Host.FAIR),
                Fixtures.LETTER,
                Rules.classic(Scale.Kind.WORD),
                new Rules(WordScale.of(WordList.parse("ant bee cat dog eel fox", Alphabet.EN)), 3, Host.FAIR));
    }

    private static Round playedLoosely(Rules rules, SplittableRandom random) {
        Round round = Round.start(Setup.random(rules, random));
        while (!round.isOver()) {
            Span span = round.candidates().span();
            int guess = random.nextInt(
                    Math.max(0, span.first() - 2), Math.min(rules.scale().size(), span.last() + 3));
            round = round.guess(guess) instanceof GuessResult.Accepted played ? played.round() : round;
        }
        return round;
    }

    // As practice, which is how a pupil's round arrives: it is in nobody's history.
    @Test
    void aBestGuessThatDoesNotCountSaysSo() {
        ReviewViewModel review = review(new Setup(Fixtures.numbers(1, 3, 3, Host.FAIR), 2, 0), "1 2 3");
        assertThat(review.getSkill()).isEqualTo("0");
        assertThat(review.getSentence()).endsWith("A star earns no skill when any guess would get one.");
        assertThat(review.getGuesses().options())
                .extracting(GuessReview::getBadgeName, guess -> guess.getNote().contains("does not count"))
                .containsExactly(tuple("Sound", false), tuple("Best", true), tuple("Best", true));
        assertThat(guess(review(Fixtures.secret(10), "10"), 0).getNote()).doesNotContain("does not count");
    }

    private ReviewViewModel review(Setup setup, String opening) {
        app = new HeadlessApp(folder);
        RoundSession session = Fixtures.win(Fixtures.guess(app.services.games().practice(Round.start(setup)), opening));
        return app.go(new Route.Review(session, "")).screen(ReviewViewModel.class);
    }

    private static GuessReview guess(ReviewViewModel review, int turn) {
        review.getGuesses().setValue(review.getGuesses().options().get(turn));
        return review.getGuess();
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
