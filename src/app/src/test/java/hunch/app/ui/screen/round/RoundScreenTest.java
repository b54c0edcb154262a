package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Attempt;
import hunch.app.testing.Fixtures;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.art.Face;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundScreenTest extends WindowTestBase {
    private Round round() {
        List<Route> backStack = get(() -> shell.router().backStack());
        return ((Route.PlayRound) backStack.get(backStack.size() - 1)).session().round();
    }

    private Node part(String selector) {
        return get(() -> stage.getScene().lookup(selector));
    }

    private void tap(Node node) {
        pause();
        robot.clickOn(node);
        settle();
    }

    private Node tile(String value) {
        return get(() -> visible(part(".game-board"))
                .filter(node -> Objects.toString(node.getAccessibleText(), "").startsWith(value + ":"))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void numberByKeyboardThroughPlayAgain() {
        launch("number", "--seed", Fixtures.seedFor(12));
        animate();
        enter("3", "abc");
        assertThat(text("#feedback")).isEqualTo("\"abc\" is not a whole number.");
        assertThat(text("#guessesLeft")).isEqualTo("4 guesses left");
        enter("6", "8", "9", "12");
        await("result");
        assertThat(text("#heading")).isEqualTo("Congratulations! The number was 12.");
        assertThat(text("#figures")).startsWith("Won in 5 of 5");
        assertThat(get(() -> visible(part(".round"))
                        .filter(node -> node.isCache()
                                || node instanceof Rectangle
                                        && node.getStyleClass().contains("tile-ghost"))
                        .toList()))
                .isEmpty();
        press(KeyCode.ENTER);
        assertThat(text("#guessesLeft")).isEqualTo("5 guesses left");
    }

    @Test
    void aGuessOnATallTileKeepsItsSizeAboveTheWords() {
        launch("code", new Challenge.Single(Fixtures.secret(12)).code(), "--language", "es");
        enter("15");
        fx(() -> {
            Node guessed = stage.getScene().lookup(".board-tile:too-high");
            Node open = stage.getScene().lookup(".board-tile:open");
            assertThat(guessed.lookup(".tile-caption").isVisible()).isTrue();
            assertThat(guessed.lookup(".tile-value").getScaleX())
                    .isGreaterThan(0.9 * open.lookup(".tile-value").getScaleX());
        });
    }

    @Test
    void aLossByMouseThenItsReview() {
        launch("number", "--seed", Fixtures.seedFor(10));
        Stream.of("1", "2", "3", "4", "5").map(this::tile).forEach(this::tap);
        assertThat(text("#heading")).endsWith("Your last guess was 5. The number was 10.");
        click("#review");
        assertThat(showing()).isEqualTo("review");
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    void eachOpponentIsShownAndLosesToTheHints(Host host) {
        launch("number", "--host", host.name(), "--seed", "2");
        assertThat(get(() -> ((Face) part(".host-panel .portrait")).getHost())).isEqualTo(host);
        assertThat(text("#caption")).containsIgnoringCase(host.name());
        while (showing().equals("round")) {
            press(KeyCode.F2);
            press(KeyCode.F2);
            enter(text("#feedback").replaceAll("\\D", ""));
        }
        assertThat(text("#headline")).startsWith("You got it!");
    }

    @Test
    void aMillionNumbersAreWonByMouseAlone() {
        launch("number", "--to", "1000000", "--seed", "5");
        while (part(".line-ruler") != null && showing().equals("round")) {
            click("Middle");
            tap(part(".line-centre"));
        }
        while (showing().equals("round")) {
            tap(tile(round().rules().scale().label(Coach.advise(round()).hint(), Locale.US)));
        }
        assertThat(text("#headline")).startsWith("You got it!");
    }

    @Test
    void withoutHelpTheLineHasNoMidpointYetReachesAnyValue() {
        launch();
        var million = new Setup(Fixtures.numbers(1, 1_000_000, 20, Host.FAIR), 500_988, 0);
        go(new Route.PlayRound(
                get(() -> shell.services().games().assigned(new Attempt.Assigned("code", 0, 1, false, "Ana"), million))
                        .join()));
        assertThatThrownBy(() -> find("Middle")).hasRootCauseMessage("Not on show: Middle");
        tap(part(".line-ruler"));
        assertThat(round().turns()).isEmpty();
        List.of("+1,000", "−10", "−1").forEach(this::click);
        tap(part(".line-centre"));
        assertThat(text("#heading")).isEqualTo("Congratulations! The number was 500,989.");
    }

    @Test
    void twentyValuesStandInOneRow() {
        launch("number");
        assertThat(Stream.of("10", "11", "20").map(value -> tile(value).getLayoutY()))
                .containsOnly(tile("1").getLayoutY());
    }

    @Test
    void aWinAgainstTheLiarLeavesTheThinTilesTheirLetters(@TempDir Path lists) {
        launch(
                "letter",
                "--host",
                "liar",
                "--letters",
                Fixtures.file(lists, "letters.txt", "g").toString());
        enter("m", "g");
        await("result");
        assertThat(get(() -> visible(part(".game-board"))
                        .filter(node -> node.getStyleClass().contains("tile-value"))
                        .count()))
                .isEqualTo(26);
    }

    @Test
    void aWinWritesNothingOnTheSliversThatWereAlreadyOut() {
        launch("code", new Challenge.Single(new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 11, 1)).code());
        enter("10", "14", "17", "15", "12");
        await("result");
        assertThat(get(() -> visible(part(".game-board"))
                        .filter(node -> node.getStyleClass().contains("tile-value"))
                        .map(node -> ((Text) node).getText())
                        .toList()))
                .containsExactly("10", "11", "12", "13", "14", "15", "16", "17");
    }

    @Test
    void typingGoesToTheEntryWhereverTheFocusIs() {
        launch("code", "92MH4-TK2YJ");
        click("#hint");
        press(KeyCode.DIGIT7);
        press(KeyCode.ENTER);
        assertThat(text("#headline")).isEqualTo("Your guess of 7 is too low.");
        fx(find("#back")::requestFocus);
        press(KeyCode.DIGIT9);
        press(KeyCode.ENTER);
        assertThat(text("#headline")).isEqualTo("Your guess of 9 is too low.");
        click("#giveUp");
        press(KeyCode.DIGIT8);
        assertThat(get(() -> ((TextField) find("#entry")).getText())).isEmpty();
    }

    @Test
    void oneGuessTooManyDoesNotDismissTheResult() {
        launch("code", "92MH4-TK2YJ");
        enter("12", "13");
        assertThat(showing()).isEqualTo("result");
        press(KeyCode.ENTER);
        assertThat(text("#guessesLeft")).isEqualTo("5 guesses left");
    }

    @Test
    void aHeldEnterDoesNotDismissTheResultAndEscapeNeverQuits() {
        launch("code", "92MH4-TK2YJ");
        robot.targetWindow(stage).write("12").press(KeyCode.ENTER);
        await("result");
        for (int repeat = 0; repeat < 30; repeat++) {
            pause(50);
            fx(() -> stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
        }
        assertThat(showing()).isEqualTo("result");
        robot.release(KeyCode.ENTER);
        press(KeyCode.ESCAPE);
        press(KeyCode.ESCAPE);
        assertThat(showing()).isEqualTo("round");
        assertThat(platform.quit).isFalse();
        press(KeyCode.ENTER);
        assertThat(showing()).isEqualTo("result");
    }

    @Test
    void theChallengeHasNoHintsAndEndsWithShare() {
        launch();
        go(new Route.PlayRound(
                get(() -> shell.services().games().daily(Fixtures.TODAY)).join()));
        press(KeyCode.F2);
        assertThat(text("#feedback")).isEqualTo("The challenge has no hints.");
        while (showing().equals("round")) {
            enter(Fixtures.bestGuess(round()));
        }
        press(KeyCode.ENTER);
        assertThat(platform.clipboard).startsWith("Hunch challenge 2026-03-23");
    }

    @Test
    void aDoubleClickAcrossTwoTilesSpendsOneGuess() {
        launch("code", "92MH4-TK2YJ");
        tap(tile("10"));
        pause(550);
        robot.clickOn(tile("11"));
        settle();
        assertThat(text("#guessesLeft")).isEqualTo("4 guesses left");

        tap(tile("11"));
        assertThat(text("#guessesLeft")).isEqualTo("3 guesses left");
    }

    @Test
    void aRuledOutTileSaysWhyAndOffersToBeGuessedAnyway() {
        launch("code", "92MH4-TK2YJ");
        tap(tile("10"));
        tap(tile("3"));
        assertThat(text("#feedback")).startsWith("3 was already ruled out, by the answer to 10.");
        assertThat(text("#guessesLeft")).isEqualTo("4 guesses left");

        click("Guess it anyway");
        assertThat(text("#guessesLeft")).isEqualTo("3 guesses left");
    }

    @Test
    void aWinLightsUpTheBoard() {
        launch("code", "92MH4-TK2YJ");
        enter("12");
        assertThat(tile("1").getPseudoClassStates()).contains(PseudoClass.getPseudoClass("lit"));
        click("No, thanks");
        assertThat(showing()).isEqualTo("home");
    }

    @Test
    void lettersAreSetInAFaceWithSerifs() {
        launch("letter");
        assertThat(get(() -> ((Text) tile("l").lookup(".tile-value")).getFont().getFamily()))
                .isEqualTo("Roboto Slab");
    }
}
