package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.challenge.Challenge;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectiveCommandTest {
    private static final String ROUND = new Challenge.Detective(
                    new RoundSetup(TicketRules.of(DrawSize.FOUR_OF_12), Balls.of(6, 7, 9, 11), 0))
            .code();
    private static final String CASE = new Challenge.Detective(new CaseSetup(CaseLevel.ONE, 0)).code();

    @TempDir
    Path folder;

    private CommandRun play(String input, String command) {
        return CommandRun.of(folder, input, (command + " --console").split(" "));
    }

    private List<String> history() {
        return CommandRun.of(folder, "", "history").out().stream()
                .skip(1)
                .map(line -> line.substring(line.indexOf(',') + 1))
                .toList();
    }

    @Test
    void aRoundIsAnsweredReviewedAndKeptAndBadTicketsCostNothing() {
        CommandRun run = play(
                "1 10 11 12|1 2 3|12, 11, 10 and 1|2-6-9-11|2 5 6 11|2 6 7 11|6 7 9 11|unread",
                "code " + ROUND + " --review");
        assertThat(run.out())
                .containsSubsequence(
                        "You matched 1 of 4.",
                        "Your ticket 2 of 10:",
                        "Your ticket 2 of 10:",
                        "Your ticket 2 of 10:",
                        "You matched 3 of 4.",
                        "You matched 4 of 4.",
                        "The draw was 6 7 9 11.",
                        "1: Best, leaves 224",
                        "4: Sound, leaves 2",
                        "Skill: 88 of 100",
                        "Medal: silver",
                        "Code: " + ROUND);
        assertThat(run.status()).isZero();
        assertThat(history())
                .containsExactly(
                        "detective,fair,1,12,10,[6 7 9 11],[1 10 11 12 | 2 6 9 11 | 2 5 6 11 | 2 6 7 11 | 6 7 9 11],won,false,"
                                + ROUND + ",88,code,silver");
    }

    @Test
    void aWrongAnswerToACaseIsShownItsTicketAndCountsAsAHint() {
        assertThat(play("1 2 3|3 2 1|x|1 5 8", "code " + CASE + " --review").out())
                .containsSubsequence(
                        "Ticket 1: 4 5 8 matched 2.",
                        "That cannot be the draw. Ticket 1 matched 2, but against 1, 2 and 3 it would match 0.",
                        "The draw was 1 5 8.",
                        "Ticket 2 has no match, so 4, 6 and 7 are out.",
                        "Medal: silver",
                        "Code: " + CASE);
        assertThat(history())
                .containsExactly("detective,case,1,9,,[1 5 8],[1 2 3 | 1 5 8],won,true," + CASE + ",,code,silver");
    }

    @Test
    void aSeedGivesTheSameRoundForGoodAndTheLastTicketEndsIt() {
        assertThat(play("1 2 3 4 5", "detective --picks 5 --to 20 --guesses 1 --seed 7")
                        .out())
                .containsSubsequence("You matched 1 of 5.", "You are out of tickets.", "The draw was 4 8 9 14 15.");
    }

    @Test
    void quittingACodeBuysNoSecondFirstAttempt() {
        play("1 2 3 4|quit", "code " + ROUND);
        play("6 7 9 11", "code " + ROUND);
        assertThat(history())
                .satisfiesExactly(
                        first -> assertThat(first).contains("[1 2 3 4],abandoned", ",code,"),
                        second -> assertThat(second).contains(",won,", ",replay,"));
    }

    @Test
    void theDailyCaseHasTheLevelOfItsDay() {
        assertThat(play("quit", "daily 2026-03-22 --game detective").out())
                .anyMatch(line -> line.startsWith("A case of level 7:"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--picks 6 --to 39| 2 of 6, 3 of 9, 4 of 12 and 5 of 20",
                "--picks 5 --to 15| 2 of 6, 3 of 9, 4 of 12 and 5 of 20",
                "--case 8| from 1 to 7",
                "--case 2 --guesses 3| --case does not go with",
                "--guesses 31| 30"
            })
    void impossibleRulesAreRefused(String options, String cause) {
        CommandRun run = play("", "detective " + options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().get(0)).contains(cause);
    }
}
