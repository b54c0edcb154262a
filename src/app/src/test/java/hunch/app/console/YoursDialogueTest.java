package hunch.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.core.guess.Scale;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class YoursDialogueTest {
    private static List<String> play(int to, boolean mayLie, String... answers) {
        var out = new StringWriter();
        var messages = new Messages(Locale.US);
        var terminal = new Terminal(new StringReader(String.join("\n", answers)), new PrintWriter(out), messages);
        new YoursDialogue(terminal, messages).play(new Scale.Numbers(1, to), mayLie);
        return out.toString().lines().toList();
    }

    @Test
    void promisesFirstAndTakesWordsOrTheirFirstLettersInAnyCase() {
        assertThat(play(20, false, "HIGHER", " l ", "Lower", "Y"))
                .startsWith("Think of a number from 1 to 20. I will find it in at most 5 guesses.")
                .endsWith("Is it 10?", "Is it 15?", "Is it 12?", "Is it 11?", "Found it in 4 guesses.");
    }

    @Test
    void namesTheLie() {
        assertThat(play(3, true, "h", "l", "yes"))
                .contains("If I guess right, you must admit it.")
                .endsWith("Is it 2?", "Is it 1?", "Is it 3?", "Found it in 3 guesses.", "Answer 2 was the lie.");
    }

    @Test
    void namesNoLieWhenNoneWasTold() {
        assertThat(play(20, true, "yes")).endsWith("Found it in 1 guess.");
    }

    @Test
    void anUnknownWordCostsNothingAndAnAnswerCanBeTakenBack() {
        assertThat(play(3, false, "back", "no", "h", "back", "l", "y"))
                .endsWith(
                        "Is it 2?",
                        "Is it 2?",
                        "Please type higher, lower or yes.",
                        "Is it 2?",
                        "Is it 3?",
                        "Is it 2?",
                        "Is it 1?",
                        "Found it in 2 guesses.");
    }

    @Test
    void listsTheAnswersThatClash() {
        assertThat(play(7, false, "h", "l", "l"))
                .endsWith(
                        "Those answers cannot all be true. No number from 1 to 7 fits them.",
                        "Answer 1: higher than 4.",
                        "Answer 3: lower than 5.");
        assertThat(play(1, true, "h"))
                .endsWith(
                        "That answer cannot be true. No number from 1 to 1 fits it, even with one lie. A right guess must be admitted.",
                        "Answer 1: higher than 1.");
    }
}
