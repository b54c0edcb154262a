package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.app.ui.board.BoardState;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CoachStripTest {
    private static final Messages MESSAGES = new Messages(Locale.US);
    private static final int NO_LIE = 31;

    @Test
    void itSaysWhatIsLeftAndCountsEachSideOfAGuess() {
        Round round = play(Fixtures.secret(12), "15");
        assertThat(strip(round).situation(BoardState.of(MESSAGES, round))).isEqualTo("14 numbers left: 1 to 14");
        assertThat(pointingAt(round, 4)).isEqualTo("Below 5: 4 numbers. Above it: 9 numbers.");
        assertThat(pointingAt(round, 17)).isEqualTo("18 is already ruled out");
    }

    @Test
    void againstTheLiarItCountsAndNeverSaysWhatAGuessWouldTake() {
        Round round = play(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20");
        assertThat(strip(round).situation(BoardState.of(MESSAGES, round))).isEqualTo("20 open, 19 doubted");
        assertThat(pointingAt(round, 29)).isEqualTo("Below 30: 9 open and 19 doubted. Above it: 10 open.");
    }

    @Test
    void aGuessThatWasRuledOutIsToldSo() {
        assertThat(strip(play(Fixtures.secret(12), "9")).remark()).isEmpty();
        assertThat(strip(play(Fixtures.secret(12), "9", "7")).remark())
                .contains("7 was already ruled out, by the answer to 9.");
    }

    @Test
    void againstTrickyItSpeaksOfSureWinsAndSaysWhenNoneIsLeft() {
        var tricky = new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0);
        assertThat(strip(play(tricky, "16")).outlook()).isEqualTo("Sure win in hand");
        CoachStrip slipped = strip(play(tricky, "16", "1"));
        assertThat(slipped.outlook()).isEqualTo("No win left");
        assertThat(slipped.remark().orElseThrow()).startsWith("No win is possible now");
        assertThat(slipped.slipTurn()).hasValue(1);
    }

    @Test
    void rulesThatNeverAllowedAWinHaveNothingToRetry() {
        CoachStrip strip = strip(play(new Setup(Fixtures.numbers(1, 31, 4, Host.TRICKY), 0, 0), "16"));
        assertThat(strip.remark())
                .contains("No win is possible under these rules: 15 numbers take 4 guesses, and you have 3.");
        assertThat(strip.slipTurn()).isEmpty();
    }

    @Test
    void aWinThatIsNotSureHasAChanceUnlessTheLiarMayStillLie() {
        assertThat(strip(play(Fixtures.secret(12), "1")).outlook()).isEqualTo("Chance with best play: 79%");
        assertThat(strip(play(new Setup(Fixtures.numbers(1, 40, 4, Host.LIAR), 36, NO_LIE), "20"))
                        .outlook())
                .isEqualTo("No sure win");
    }

    @Test
    void inWordItShowsNoChanceThatStaysAtCertainty() {
        Scale words = WordScale.of(WordList.parse("ant bee cat dog", Alphabet.EN));
        CoachStrip strip = strip(play(new Setup(new Rules(words, 5, Host.FAIR), words.parse("dog"), 0), "cow"));
        assertThat(strip.outlook()).isEmpty();
    }

    private static String pointingAt(Round round, int position) {
        return strip(round).situation(BoardState.of(MESSAGES, round).splitAt(OptionalInt.of(position)));
    }

    private static CoachStrip strip(Round round) {
        return new CoachStrip(MESSAGES, round);
    }

    private static Round play(Setup setup, String... guesses) {
        return Round.replay(
                setup, Stream.of(guesses).map(setup.rules().scale()::parse).toList());
    }
}
