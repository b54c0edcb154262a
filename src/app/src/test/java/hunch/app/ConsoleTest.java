package hunch.app;

import static hunch.app.testing.Fixtures.seedFor;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.HistoryItem;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.challenge.Daily;
import hunch.core.lotto.Draw;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleTest {
    @TempDir
    Path folder;

    private CommandRun number(int secret, String input, String... more) {
        return CommandRun.of(
                folder,
                input,
                Stream.concat(Stream.of("--console", "number", "--seed", seedFor(secret)), Stream.of(more))
                        .toArray(String[]::new));
    }

    private CommandRun letters(String list, String input) {
        return CommandRun.of(
                folder,
                input,
                "letter",
                "--console",
                "--letters",
                Fixtures.file(folder, "list.txt", list).toString());
    }

    @Test
    void aWinOnTheFifthGuessEndsTheProgram() {
        CommandRun run = number(12, "YES|3|6|8|9|12|unread");
        assertThat(run.out())
                .containsSubsequence(
                        "Would you like to play the guessing game? Type y to play or n to quit:",
                        "I am thinking of a number from 1 to 20.",
                        "Your guess of 3 is too low.",
                        "Your guess of 6 is too low.",
                        "Your guess of 8 is too low.",
                        "Your guess of 9 is too low.",
                        "Congratulations! You did it! The number was 12.");
        assertThat(((Challenge.Single) ChallengeCode.find(run.lastLine().replace("Code: ", "")))
                        .setup()
                        .secret())
                .isEqualTo(11);
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aLossNamesTheLastGuessAndTheSecretAndCanBeReviewed() {
        assertThat(number(10, "y|2|5|9|3|4", "--review").out())
                .containsSequence(
                        "Your guess of 4 is too low.",
                        "Sorry. Your last guess was 4. The correct number was: 10",
                        "2: Risky, 100% -> 85%, best 8 to 13",
                        "5: Risky, 83% -> 56%, best 10 to 13",
                        "9: Best, 47% -> 47%, best 9 to 17",
                        "3: Wasted, 27% -> 9%, best 11 to 19",
                        "4: Wasted, 9% -> 0%, best 10 to 20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n|", "|", "yep|", "12|"})
    void anythingButYesQuits(String answer) {
        assertThat(number(12, answer).lastLine()).contains("chosen to quit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
        abc = "abc" is not a whole number.
        '' = Type something first.
        3.5 = "3.5" is not a whole number.
        21 = 21 is out of range: choose from 1 to 20.
        123456789012345678901234567890 = 123456789012345678901234... is out of range: choose from 1 to 20.
        03 = You have already tried 3. Pick another one.
        """)
    void badInputIsNamedAndCostsNothing(String typed, String message) {
        assertThat(number(12, "y|3|" + typed + "|12").out())
                .containsSequence("Guess 2 of 5:", message, "Guess 2 of 5:");
    }

    @Test
    void windowsLineEndsAndSpacesChangeNothing() {
        assertThat(number(12, " y\r| 3 \r|12\r|")).isEqualTo(number(12, "y|3|12"));
    }

    @Test
    void aHugeLineIsRefused() {
        assertThat(number(12, "y|" + "7".repeat(5_000_000) + "|12").out())
                .containsSubsequence(
                        "That is too long: the limit is 1,000 characters.",
                        "Guess 1 of 5:",
                        "Congratulations! You did it! The number was 12.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "number|", "number|y|", "letter|", "letter|2|", "lotto|", "lotto|1 2 3 4 5 6|"})
    void quitEndsAtAnyPromptAsTheEndOfInputDoes(String before) {
        CommandRun quit = CommandRun.of(folder, before + " Quit|y|1", "--console", "--seed", "1");
        assertThat(quit).isEqualTo(CommandRun.of(folder, before, "--console", "--seed", "1"));
        assertThat(quit.status()).isZero();
        assertThat(quit.lastLine()).matches(".*[?:]");
    }

    @Test
    void aMatchTakesItsLettersInOrderAndGivesTheScore() {
        CommandRun run = letters("Q\nb\nz", "0|nine|4|3|m|T|q|c|d|e|f|x|Z");
        assertThat(run.out())
                .containsSubsequence(
                        "The list has only 3 letters, so you can play up to 3 games.",
                        "4 is out of range: choose from 1 to 3.",
                        "Your guess of m comes before the secret letter.",
                        "Your guess of t comes after the secret letter.",
                        "Congratulations! You did it! The letter was q.",
                        "Game over. Your last guess was x. The correct letter was: b",
                        "Congratulations! You did it! The letter was z.")
                .endsWith("You won 2 of 3.");
    }

    @Test
    void theBuiltInListIsAlwaysReadFromItsTop() throws IOException {
        String first =
                Files.readAllLines(Fixtures.PROJECT.resolve("letterList.txt")).get(0);
        for (int launch = 0; launch < 2; launch++) {
            assertThat(CommandRun.of(folder, "1|" + first, "letter", "--console")
                            .lastLine())
                    .isEqualTo("You won 1 of 1.");
        }
    }

    @Test
    void lottoAsksUntilTheTicketIsValidAndScoresWhatItDrew() {
        CommandRun run = CommandRun.of(
                folder, "1 2 3|1 1 2 3 4 5|1, 2; 3-4 05 6,|y|7 8 9 10 11 12|no", "lotto", "--console", "--seed", "3");
        assertThat(run.out())
                .contains(
                        "Too few numbers: you have 3 and need 6.", "1 is there twice. Each number must be different.");
        List<Draw> draws = Fixtures.entries(folder).stream()
                .map(entry -> ((HistoryItem.OfDraw) entry).draw())
                .toList();
        assertThat(draws)
                .hasSize(2)
                .allSatisfy(draw -> assertThat(run.out())
                        .containsSequence(
                                "The machine drew: "
                                        + draw.balls().stream()
                                                .sorted()
                                                .map(String::valueOf)
                                                .collect(Collectors.joining(" ")),
                                "You matched " + draw.result().matches() + " of 6.",
                                "Play again?"));
    }

    @Test
    void aSeedRepeatsPlayAndNoSeedDoesNot() {
        String input = "1 2 3 4 5 6|y|1 2 3 4 5 6|y|1 2 3 4 5 6";
        assertThat(CommandRun.of(folder, input, "lotto", "--console", "--seed", "9"))
                .isEqualTo(CommandRun.of(folder, input, "--seed", "9", "--console", "lotto"));
        assertThat(CommandRun.of(folder, input, "lotto", "--console"))
                .isNotEqualTo(CommandRun.of(folder, input, "lotto", "--console"));
    }

    @Test
    void aCodeMayBeTypedWithSpacesAndCountsOnce() {
        String replay = "You have played this one before, so it does not count.";
        assertThat(CommandRun.of(folder, "12", "code", "92mh4", "tk2yj", "--console")
                        .out())
                .doesNotContain(replay)
                .endsWith("Code: 92MH4-TK2YJ");
        assertThat(CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console")
                        .out())
                .contains(replay);
    }

    @Test
    void quittingAChallengeDoesNotBuyASecondFirstAttempt() {
        String miss = Daily.setup(Fixtures.TODAY).secret() == 0 ? "2" : "1";
        assertThat(CommandRun.of(folder, miss + "|quit", "daily", "--console").out())
                .anyMatch(line -> line.startsWith("The Liar has a secret"));
        assertThat(CommandRun.of(folder, "", "daily", "--console").out())
                .anyMatch(line -> line.contains("does not count"));
    }

    @Test
    void changedRulesGetJustEnoughGuessesAndFollowTheLocale() {
        CommandRun run = CommandRun.of(
                folder,
                Locale.GERMANY,
                new StringReader("y\n1.000.000"),
                "number",
                "--to",
                "1000000",
                "--host",
                "tricky",
                "--console");
        assertThat(run.out())
                .containsSequence(
                        "I am thinking of a number from 1 to 1.000.000.",
                        "Guess 1 of 20:",
                        "Your guess of 1.000.000 is too high.");
    }

    @Test
    void turkishDoesNotChangeTheLetterI() {
        Locale before = Locale.getDefault();
        Locale turkish = Locale.forLanguageTag("tr");
        Locale.setDefault(turkish);
        try {
            Path list = Fixtures.file(folder, "i.txt", "I i");
            CommandRun run = CommandRun.of(
                    folder,
                    turkish,
                    new StringReader("2\ni\nI"),
                    "letter",
                    "--host",
                    "LIAR",
                    "--console",
                    "--letters",
                    list.toString());
            assertThat(run.lastLine()).isEqualTo("You won 2 of 2.");
            assertThat(Fixtures.entries(folder)).hasSize(2);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aReviewGivesSkillAndLuck() {
        assertThat(number(12, "y|2|10|12", "--review").out())
                .containsSequence(
                        "12: Risky, 70% -> 50%, best 14 to 17",
                        "Skill: 49 of 100", "Luck: +1.5 guesses", "Medal: bronze");
    }

    @Test
    void wordStartsAtOnceAndAnOwnListHasNoCode() {
        Path list = Fixtures.file(folder, "words.txt", "Pear, PEACH");
        CommandRun run =
                CommandRun.of(folder, "lamp|zebra|peach| PEAR", "word", "--console", "--words", list.toString());
        assertThat(run.out())
                .containsSubsequence(
                        "Your guess of lamp comes before the secret word.",
                        "Your guess of zebra comes after the secret word.");
        assertThat(run.lastLine()).matches("Congratulations! You did it! The word was (peach|pear).");
    }

    @Test
    void quitIsAGuessOnlyInQuotes() {
        CommandRun run = CommandRun.of(folder, "\"quit\"|quit|lamp", "word", "--console");
        assertThat(run.out()).anyMatch(line -> line.matches("Your guess of quit .*|.*The word was quit."));
        assertThat(run.out()).noneMatch(line -> line.contains("of lamp"));
    }

    @Test
    void aLetterListIsReadInTheChosenAlphabet() {
        Path list = Fixtures.file(folder, "letras.txt", "Letras\nÑ\nb");
        CommandRun run =
                CommandRun.of(folder, "1|n|ñ", "letter", "--console", "--alphabet", "es", "--letters", list.toString());
        assertThat(run.out())
                .contains("Your guess of n comes before the secret letter.")
                .endsWith("You won 1 of 1.");
        assertThat(run.err()).singleElement().asString().contains("Letras");
    }

    @Test
    void quittingACodeIsRecordedAndDoesNotBuyAFirstGuessWin() {
        CommandRun.of(folder, "2|10|quit", "code", "92MH4-TK2YJ", "--console");
        CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console");
        assertThat(CommandRun.of(folder, "", "history").out().subList(1, 3))
                .satisfiesExactly(
                        first ->
                                assertThat(first).contains(",[2 10],abandoned,").endsWith(",code,"),
                        second -> assertThat(second).contains(",[12],won,").endsWith(",replay,gold"));
    }

    @Test
    void eachPlayerHasTheirOwnHistory() {
        number(12, "y|12", "--player", "Zoë");
        assertThat(CommandRun.of(folder, "", "history", "--player", " ZOË ").out())
                .hasSize(2);
        assertThat(CommandRun.of(folder, "", "history").out()).hasSize(1);
    }

    @Test
    void onlyAGivenLanguageChangesTheTerminalAndNoneChangesTheCsv() {
        assertThat(number(12, "ja|3|12", "--language", "DE").out()).contains("3 ist zu klein.");
        assertThat(number(12, "Sí|3|12", "--language", "es").out()).contains("El 3 es demasiado bajo.");
        assertThat(CommandRun.of(folder, "", "history", "--language", "de"))
                .isEqualTo(CommandRun.of(folder, "", "history"));
    }
}
