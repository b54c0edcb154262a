package hunch.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.shell.Screen;
import hunch.app.model.Theme;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Daily;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.lotto.Lottery;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlayingTest extends WindowTestBase {
    private Round round() {
        return model(RoundViewModel.class).round().getValue();
    }

    @Test
    void numberByKeyboardThroughPlayAgain() {
        launch("--seed", Fixtures.seedFor(12));
        animate();
        press(KeyCode.ENTER);
        enter("3", "abc");
        assertThat(text("#feedback")).isEqualTo("\"abc\" is not a whole number.");
        assertThat(text("#guessesLeft")).isEqualTo("4 guesses left");
        enter("6", "8", "9", "12");
        await(Screen.RESULT);
        assertThat(text("#message")).isEqualTo("The number was 12. You found it in 5 guesses.");
        press(KeyCode.ENTER);
        assertThat(text("#guessesLeft")).isEqualTo("5 guesses left");
    }

    @Test
    void aLossByMouseThenItsReviewAndARetry() {
        launch("number", "--seed", Fixtures.seedFor(10));
        List.of("2", "5", "9", "3", "4").forEach(this::click);
        assertThat(text("#message")).isEqualTo("Your last guess was 4. The number was 10.");
        click("Review");
        assertThat(text("#verdict")).contains("slipped away on guess 1");
        click("Retry");
        assertThat(text("#guessesLeft")).isEqualTo("5 guesses left");
        assertThat(round().answer()).isNotEqualTo(9);
    }

    @Test
    void aLetterMatchFromAnOwnListThroughPlayAgain() {
        launch("letter");
        natives.chosenFile = Fixtures.file(folder, "mine.txt", "d B G");
        click("Open a list");
        assertThat(find("4").isDisabled()).isTrue();
        click("2");
        click("Start");
        enter("m", "D");
        click("Next letter");
        click("b");
        assertThat(text("#matchScore")).isEqualTo("You won 2 of 2.");
        click("Play again");
        assertThat(text("#listName")).isEqualTo("List: mine.txt");
    }

    @Test
    void lottoByGridAndFieldThroughPlayAgain() {
        launch("lotto", "--seed", "1");
        click("7");
        click("#entry");
        press(KeyCode.END);
        enter(" 1 2 3 4 5");
        assertThat(text("#heading")).matches("You matched \\d of 6.");
        click("Play again");
        assertThat(text("#progress")).isEqualTo("6 of 6 picked");
        assertThat(text("#action")).isEqualTo("Draw");
    }

    @Test
    void skippingADrawRevealsAllItsBalls() {
        launch("lotto", "--picks", "20", "--to", "100");
        animate();
        click("Quick pick");
        click("Draw");
        click("Skip");
        assertThat(showing()).isEqualTo(Screen.SCORE);
        assertThat(get(() -> stage.getScene().lookup("#tray").lookupAll(".ball")))
                .hasSize(20);
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    void eachOpponentIsNamedAndLosesToTheHints(Host host) {
        launch("number", "--host", host.name(), "--seed", "2");
        assertThat(get(() -> ((Label) find("#tags").lookup(".tag")).getText())).containsIgnoringCase(host.name());
        while (showing() == Screen.ROUND) {
            press(KeyCode.F2);
            press(KeyCode.F2);
            enter(text("#feedback").replaceAll("\\D", ""));
        }
        assertThat(text("#heading")).isEqualTo("You got it!");
    }

    @Test
    void aMillionNumbersAreWonByMouseAlone() {
        launch("number", "--to", "1000000", "--seed", "5");
        while (showing() == Screen.ROUND) {
            pause();
            robot.clickOn(find("#board").lookup(".track"));
            settle();
        }
        assertThat(text("#heading")).isEqualTo("You got it!");
    }

    @Test
    void theLabRunsStopsAndIsLeft() {
        launch();
        click("Open the lab");
        click("10,000");
        click("Run");
        await(() -> text("#status").startsWith("10,000 draws"));
        click("Change rules");
        click("6 of 59");
        click("Use in the lab");
        click("100 million");
        fx(() -> {
            var run = (Button) find("#run");
            run.fire();
            // Stopped from its first frame, so that no machine is fast enough to finish first.
            ((ProgressBar) find("#progress")).progressProperty().subscribe((was, now) -> {
                if (was.doubleValue() == 0) {
                    Platform.runLater(run::fire);
                }
            });
        });
        await(() -> text("#status").startsWith("Stopped after"));
        click("Run");
        click("Home");
        assertThat(showing()).isEqualTo(Screen.HOME);
    }

    @Test
    void aDoubleClickCountsOnce() {
        launch();
        robot.doubleClickOn(find("#playLotto"));
        settle();
        assertThat(text("#progress")).isEqualTo("0 of 6 picked");
        pause();
        robot.doubleClickOn(find("7"));
        assertThat(text("#progress")).isEqualTo("1 of 6 picked");
    }

    @Test
    void aHeldEnterDoesNotDismissTheResultAndEscapeNeverQuits() {
        launch("code", "92MH4-TK2YJ");
        robot.targetWindow(stage).write("12").press(KeyCode.ENTER);
        await(Screen.RESULT);
        for (int repeat = 0; repeat < 30; repeat++) {
            pause(50);
            fx(() -> front().getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
        }
        assertThat(showing()).isEqualTo(Screen.RESULT);
        robot.release(KeyCode.ENTER);
        press(KeyCode.ESCAPE);
        press(KeyCode.ESCAPE);
        assertThat(showing()).isEqualTo(Screen.ROUND);
        assertThat(natives.quit).isFalse();
    }

    @Test
    void theThemeChangesAtOnceAndIsRemembered() {
        launch();
        click("Settings");
        click("Dark");
        assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
        assertThat(new Desk(folder).services.preferences().theme().getValue()).isEqualTo(Theme.DARK);
    }

    @Test
    void aNoticeLeavesTheScreenUsableAndEscapeDismissesIt() {
        launch("--letters", folder.resolve("gone.txt").toString());
        awaitNotice();
        assertThat(text("#notice")).contains("gone.txt was not found");
        click("#playLotto");
        assertThat(showing()).isEqualTo(Screen.LOTTO);
        press(KeyCode.ESCAPE);
        assertThat(shell.notices().text().getValue()).isEmpty();
        await(() -> get(() -> visible(stage.getScene().getRoot()).noneMatch(node -> "notice".equals(node.getId()))));
        click("Home");
        assertThat(showing()).isEqualTo(Screen.HOME);
    }

    @Test
    void inFullScreenADialogIsNotModalButStillKeepsClicksFromTheGame() {
        launch();
        press(KeyCode.F11);
        Node play = find("#playNumber");
        press(KeyCode.F1);
        assertThat(((Stage) front()).getModality()).isEqualTo(Modality.NONE);
        pause();
        robot.clickOn(play);
        settle();
        assertThat(showing()).isEqualTo(Screen.HELP);
    }

    @Test
    void theChallengeIsOneShortcutAwayAndSaysThatItHasNoHints() {
        launch();
        press(KeyCode.SHORTCUT, KeyCode.D);
        press(KeyCode.F2);
        assertThat(round().setup()).isEqualTo(Daily.setup(Fixtures.TODAY));
        assertThat(text("#feedback")).isEqualTo("The challenge has no hints.");
    }

    @Test
    void noScreenAtRestKeepsACachedPicture() {
        launch("code", "92MH4-TK2YJ");
        enter("12");
        click("Review");
        for (Runnable visit : List.<Runnable>of(() -> {}, shell::stats, () -> shell.lotto(Lottery.CLASSIC))) {
            fx(visit);
            settle();
            assertThat(get(() -> visible(stage.getScene().getRoot())
                            .filter(Node::isCache)
                            .toList()))
                    .isEmpty();
        }
    }
}
