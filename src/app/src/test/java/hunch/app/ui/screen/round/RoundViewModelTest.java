package hunch.app.ui.screen.round;

import static hunch.app.testing.Fixtures.secret;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.games.SavePolicy;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.TileState;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundViewModelTest {
    private static final Setup TRICKY = new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0);
    private static final Setup LIAR_AT_ONCE = new Setup(Fixtures.numbers(1, 10, 6, Host.LIAR), 1, 0);

    @TempDir
    Path folder;

    @Test
    void aGuessIsNamedAndNarrowsTheBoard() {
        RoundViewModel round = new RoundFixture(folder, secret(12)).guess("15");
        assertThat(round.getSpeech().getClue()).isEqualTo("Your guess of 15 is too high.");
        assertThat(round.getSpeech().getAdvice()).isEqualTo("Go lower");
        assertThat(round.getControls().getGuessesLeft()).isEqualTo("4 guesses left");
        assertThat(round.getBoard().getSituation()).isEqualTo("14 numbers left: 1 to 14");
        assertThat(Stream.of(13, 14, 15).map(round.getBoard().getState()::tileState))
                .containsExactly(TileState.OPEN, TileState.TOO_HIGH, TileState.OUT);
    }

    @Test
    void aLetterThatComesBeforeSaysToGoLater() {
        RoundViewModel round = new RoundFixture(folder, new Setup(Fixtures.LETTER, 20, 0)).guess("m");
        assertThat(round.getSpeech().getClue()).isEqualTo("Your guess of “m” comes before the secret letter.");
        assertThat(round.getSpeech().getAdvice()).isEqualTo("Go later");
        assertThat(round.getBoard()
                        .getState()
                        .caption(round.getBoard().getState().tileState(12)))
                .isEqualTo("go later");
        round.pick(12);
        assertThat(round.getEntry().getLine().getText()).startsWith("You have already tried “m”.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "", "3.5", "0", "21", "123456789012345678901234567890", "15"})
    void aBadEntryStaysInPlaceAndCostsNothing(String typed) {
        RoundViewModel round = new RoundFixture(folder, secret(12)).guess("15 " + typed);
        assertThat(round.getEntry().getLine().isProblem()).isTrue();
        assertThat(round.getEntry().getText()).isEqualTo(typed);
        assertThat(round.getControls().getGuessesLeft()).isEqualTo("4 guesses left");
    }

    @Test
    void theResultIsSavedBeforeItIsShownAndNothingFollowsIt() {
        var table = new RoundFixture(folder, secret(12));
        var savedWhenShown = new ArrayList<Integer>();
        table.round()
                .speechProperty()
                .subscribe((was, now) ->
                        savedWhenShown.add(Fixtures.entries(folder).size()));
        table.guess("12 3");
        assertThat(savedWhenShown).containsExactly(1);
        assertThat(table.app.session().round().turns()).hasSize(1);
    }

    @Test
    void aRevealThatFinishesLateOpensNothing() {
        var table = new RoundFixture(folder, secret(12));
        RoundViewModel round = table.guess("12");
        table.app.go(new Route.Home());
        round.showResult();
        assertThat(table.app.showing()).isEqualTo("home");
    }

    @Test
    void aResultWaitsBehindTheHelpAndCanBeShownAgain() {
        var table = new RoundFixture(folder, secret(12));
        RoundViewModel round = table.guess("12");
        table.app.go(new Route.Help(HelpTopic.KEYS));
        round.showResult();
        table.app.front(HelpViewModel.class).dismiss();
        assertThat(round.getControls().isResultClosed()).isFalse();
        table.app.front(RoundResultViewModel.class).dismiss();
        assertThat(round.getControls().isResultClosed()).isTrue();
        round.showResult();
        assertThat(table.app.showing()).isEqualTo("result");
    }

    @Test
    void aHintGivesItsReasonFirstAndMarksTheRound() {
        var table = new RoundFixture(folder, secret(15));
        RoundViewModel round = table.guess("12");
        round.hint();
        assertThat(table.note()).startsWith("8 are left: aim for the middle");
        round.hint();
        assertThat(table.note()).isEqualTo("Try 16.");
        assertThat(round.getBoard().getState().spotlit()).containsExactly(15);
        table.finish("15").share();
        assertThat(table.app.platform.clipboard).contains("Won in 2 of 5, hinted");
    }

    @Test
    void pointingPreviewsTheSplitOnlyWhileTheCoachIsOn() {
        RoundViewModel round = new RoundFixture(folder, secret(12)).round();
        round.point(OptionalInt.of(4));
        assertThat(round.getBoard().getSituation()).isEqualTo("Below 5: 4 numbers. Above it: 15 numbers.");
        assertThat(round.getBoard().getState().side(0)).contains(Clue.TOO_HIGH);
        round.getCoachOn().setOn(false);
        assertThat(round.getBoard().getState().side(0)).isEmpty();
    }

    @Test
    void theLiarsAnswersOnlyCastDoubtAndTheLieIsRevealed() {
        var table = new RoundFixture(folder, LIAR_AT_ONCE);
        RoundViewModel round = table.guess("5");
        assertThat(round.getSpeech().getClue()).isEqualTo("Your guess of 5 is too low.");
        assertThat(round.getSpeech().getAdvice()).isEqualTo("Go higher?");
        assertThat(round.getBoard().getState().tileState(1)).isEqualTo(TileState.DOUBTED);
        assertThat(table.guess("2").getSpeech().line()).endsWith("I lied when you guessed 5.");
        assertThat(round.getBoard().getState().tileState(4)).isEqualTo(TileState.LIE);
    }

    @Test
    void theCatchNamesBothAnswersAndEndsTheDoubt() {
        var table = new RoundFixture(folder, LIAR_AT_ONCE);
        Speech caught = table.guess("5 6").getSpeech();
        assertThat(caught.mood()).isEqualTo(Mood.CAUGHT);
        assertThat(caught.line()).endsWith("My answers to 5 and 6 cannot both be true.");
        assertThat(table.note()).startsWith("You caught the lie!");
        assertThat(table.guess("3").getSpeech().getAdvice()).isEqualTo("Go lower");
    }

    @Test
    void theRetryIsOfferedAsSoonAsTrickyCannotBeBeaten() {
        var table = new RoundFixture(folder, TRICKY);
        assertThat(table.guess("16").getControls().isRetryOffered()).isFalse();
        assertThat(table.guess("1").getControls().isRetryOffered()).isTrue();
        table.round().retry();
        assertThat(table.app.session().round().turns()).extracting(Turn::guess).containsExactly(15);
        assertThat(table.waiting()).isEmpty();
    }

    @Test
    void anEmptyGuessPlaysTheLinesMarkerButNeverATileUnderThePointer() {
        var table = new RoundFixture(folder, new Setup(Fixtures.numbers(1, 1000, 10, Host.FAIR), 3, 0));
        table.round().point(OptionalInt.of(19));
        assertThat(table.guess("").getSpeech().getClue()).isEqualTo("Your guess of 20 is too high.");
        table.round().point(OptionalInt.of(9));
        assertThat(table.guess("").getEntry().getLine().isProblem()).isTrue();
    }

    @Test
    void givingUpAsksFirst() {
        var table = new RoundFixture(folder, secret(12));
        assertThat(table.round().getControls().isGiveUpOffered()).isFalse();
        assertThat(table.guess("3").getControls().isGiveUpOffered()).isTrue();
        table.round().giveUp();
        table.app.front(ConfirmViewModel.class).dismiss();
        assertThat(table.waiting()).hasSize(1);
        table.round().giveUp();
        table.app.front(ConfirmViewModel.class).confirm();
        assertThat(table.app.showing()).isEqualTo("home");
        assertThat(table.waiting()).isEmpty();
    }

    @Test
    void anAssignmentWithoutHelpHasNoneOfAnyKind() {
        var table = new RoundFixture(folder);
        table.play(table.app.services.games().assigned(new Attempt.Assigned("code", 0, 3, false, "Ana"), TRICKY));
        RoundViewModel round = table.guess("3 1");
        assertThat(table.note()).isEmpty();
        round.point(OptionalInt.of(10));
        round.hint();
        assertThat(table.note()).isEqualTo("This assignment has no hints.");
        assertThat(round.getTitle()).isEqualTo("Assignment: round 1 of 3");
        assertThat(round.getBoard().getSituation()).isEmpty();
        assertThat(round.getBoard().getState().side(5)).isEmpty();
        assertThat(round.getBoard().getState().offersMidpoint()).isFalse();
        RoundControls controls = round.getControls();
        assertThat(List.of(controls.isHintOffered(), controls.isRetryOffered(), controls.isGiveUpOffered()))
                .containsOnly(false);
    }

    @Test
    void eachGuessHasItsSound() {
        HeadlessApp app = new HeadlessApp(folder);
        var heard = new ArrayList<Sound>();
        var context = new ViewContext(new Messages(Locale.US), app.router, Runnable::run);
        Games games = app.services.games();
        var round = roundOf(context, games.practice(Round.start(LIAR_AT_ONCE)), app, heard::add);
        IntStream.of(4, 4, 5, 1).forEach(round::pick);
        assertThat(heard).containsExactly(Sound.GUESS, Sound.CAUGHT, Sound.WIN);
    }

    @Test
    void aFailedSaveIsLoggedAndToldAndTheRoundStillEnds() {
        HeadlessApp app = new HeadlessApp(folder);
        var logged = new ArrayList<RuntimeException>();
        var context = new ViewContext(new Messages(Locale.US), app.router, job -> {
            try {
                job.run();
            } catch (RuntimeException failure) {
                logged.add(failure);
            }
        });
        // With no history behind it, every save fails.
        var broken = new HistoryExecutor(null, Runnable::run);
        var games = new Games(
                new SplittableRandom(1),
                false,
                Fixtures.noonOn(Fixtures.TODAY),
                broken,
                app.services.letters(),
                SavePolicy.WAIT);
        RoundViewModel round =
                roundOf(context, games.reopen(Attempt.of(Round.start(secret(12)), Origin.FRESH)), app, sound -> {});

        round.pick(2);
        assertThat(logged).hasSize(1);
        round.hint();
        assertThat(logged).hasSize(2);
        round.pick(11);

        assertThat(logged).hasSize(3);
        assertThat(round.getSpeech().isWon()).isTrue();
        assertThat(app.notice()).startsWith("Hunch could not save this game.");
    }

    @Test
    void aRuledOutTileCostsNothingUntilItIsGuessedAnyway() {
        var table = new RoundFixture(folder, secret(12));
        RoundViewModel round = table.guess("10");
        round.pick(2);
        assertThat(table.note()).isEqualTo("3 was already ruled out, by the answer to 10. That cost you nothing.");
        assertThat(round.getControls().getLeft()).isEqualTo(4);

        round.guessAnyway();
        assertThat(round.getControls().getLeft()).isEqualTo(3);
        assertThat(round.isAnywayOffered()).isFalse();
        assertThat(table.guess("4").getControls().getLeft()).isEqualTo(2);
    }

    @Test
    void theSecretCardTurnsOverAtTheEndAndTrickysIsBlank() {
        var table = new RoundFixture(folder, secret(12));
        assertThat(table.guess("10").getSpeech().getCard()).isEqualTo(CardFace.DOWN);
        assertThat(table.guess("12").getSpeech().getCard()).isEqualTo(new CardFace(CardFace.Side.FOUND, "12"));
        table.play(table.app.services.games().code(TRICKY));
        assertThat(table.round().getSpeech().getCard()).isEqualTo(CardFace.BLANK);
        assertThat(table.guess("1 2 3 4 5").getSpeech().getCard()).isEqualTo(CardFace.BLANK);
    }

    @Test
    void aDailyHasNoStripSplitMiddleHintOrReaction() {
        var table = new RoundFixture(folder);
        table.play(table.app.services.games().daily(Fixtures.TODAY));
        RoundViewModel round = table.guess(table.app.session().round().answer() == 1 ? "9" : "2");
        round.point(OptionalInt.of(5));

        assertThat(round.getBoard().getSituation() + round.getBoard().getOutlook())
                .isEmpty();
        assertThat(round.getBoard().getState().split()).isEmpty();
        assertThat(round.getBoard().getState().offersMidpoint()).isFalse();
        assertThat(round.getControls().isHintOffered()).isFalse();
        assertThat(round.getSpeech().getPhase()).isEqualTo(RoundPhase.NEUTRAL);
    }

    @Test
    void theOpponentCanBeChangedUntilTheFirstGuessAndIsRemembered() {
        var table = new RoundFixture(folder, "number");
        assertThat(table.round().getControls().isOptionsOffered()).isTrue();
        table.round().getOptions().playAgainst(Host.TRICKY);

        assertThat(table.round().getHost().host()).isEqualTo(Host.TRICKY);
        assertThat(new RoundFixture(folder, "number").round().getHost().host()).isEqualTo(Host.TRICKY);
        assertThat(table.guess("10").getControls().isOptionsOffered()).isFalse();
        table.play(table.app.services.games().code(secret(3)));
        assertThat(table.round().getControls().isOptionsOffered()).isFalse();
    }

    private static RoundViewModel roundOf(ViewContext context, RoundSession session, HeadlessApp app, Sounds sounds) {
        Games games = app.services.games();
        var options =
                new RoundOptions(context, session.round().rules(), app.services.preferences(), app.services.letters());
        return new RoundViewModel(context, session, games, sounds, new Flag(true), options);
    }
}
