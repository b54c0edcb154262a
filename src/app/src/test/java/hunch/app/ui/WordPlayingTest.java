package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.word.BigWord;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.WordScale;
import java.util.List;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class WordPlayingTest extends WindowTestBase {
    private String typed() {
        return ((TextField) find("#entry")).getText();
    }

    private void startOn(String secret) {
        launch();
        var setup = new Setup(GuessGame.WORD.classic(), WordScale.BUILT_IN.parse(secret), 0);
        go(new Route.PlayRound(shell.services().games().practice(Round.start(setup))));
    }

    @Test
    void aWordIsFoundByMouseAloneAndDoubleLettersCount() {
        startOn("egg");
        List.of("e", "x", "#erase", "g").forEach(this::click);
        robot.clickOn(find("g"));
        settle();
        assertThat(typed()).isEqualTo("egg");
        click("#guess");
        await("result");
    }

    @Test
    void keysAndTheKeyboardSpellOneWordAndAnUnknownOneCostsNothing() {
        startOn("pear");
        click("l");
        click("a");
        enter("mp");
        assertThat(((BigWord) find("#before")).getText()).isEqualTo("lamp");
        enter("Lamq");
        assertThat(text("#feedback"))
                .isEqualTo("\"lamq\" is not in the dictionary. Did you mean lamp? Words near it: lamps, land.");
        assertThat(text("#guessesLeft")).startsWith("19");
    }

    @Test
    void anOwnWordListIsOpenedAndPlayedByMouse() {
        launch();
        go(new Route.ChangeRules(GuessGame.WORD));
        platform.chosenFile = Fixtures.file(folder, "week5.txt", "Pear\nfig\nlime");
        click("Open a list");
        click("Tricky");
        click("#play");
        click("fig");
        assertThat(text("#wordsLeft")).isEqualTo("2 words are left");
    }

    @Test
    void aLetterMatchIsPlayedFromAnOwnList() {
        launch();
        go(new Route.ChangeRules(GuessGame.LETTER));
        platform.chosenFile = Fixtures.file(folder, "mine.txt", "d B G");
        click("Open a list");
        click("#play");
        click("2");
        enter("m", "D");
        click("Next letter");
        enter("b");
        assertThat(text("#heading")).startsWith("Congratulations!");
    }
}
