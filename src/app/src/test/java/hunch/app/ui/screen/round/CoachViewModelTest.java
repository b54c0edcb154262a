package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.app.ui.mvvm.Flag;
import hunch.core.guess.Alphabet;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.Locale;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;

class CoachViewModelTest {
    private static final int NO_LIE = 31;

    private final ObjectProperty<Round> round = new SimpleObjectProperty<>();

    @Test
    void itSaysWhatIsLeftAndPreviewsASplitOnlyWhileItIsOn() {
        CoachViewModel coach = coach(Fixtures.secret(12), "15");
        assertThat(coach.getSituation()).isEqualTo("14 numbers left: 1 to 14");
        coach.pointAt(4);
        assertThat(coach.getSituation()).isEqualTo("5 leaves 4 below, 9 above");
        coach.pointAt(17);
        assertThat(coach.getSituation()).isEqualTo("18 is already ruled out");
        coach.getEnabled().setOn(false);
        assertThat(coach.previewed()).isEmpty();
    }

    @Test
    void aHintIsAReasonAndThenAValue() {
        CoachViewModel coach = coach(Fixtures.secret(15), "10");
        assertThat(coach.nextHint()).isEqualTo("10 are left: aim for the middle. Ask again to see where.");
        assertThat(coach.nextHint()).isEqualTo("Try 15.");
        play("12");
        assertThat(coach.hinted().getValue()).isEmpty();
        assertThat(coach.nextHint()).startsWith("8 are left");
    }

    @Test
    void againstTheLiarAHintSaysWhyNotTheMiddle() {
        CoachViewModel coach = coach(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20");
        assertThat(coach.getSituation()).isEqualTo("20 open, 19 doubted");
        assertThat(coach.nextHint())
                .startsWith("Doubted ones take work too, so aim below the middle of the open ones.");
        assertThat(coach.nextHint()).isEqualTo("Try 27.");
        coach.pointAt(29);
        assertThat(coach.getSituation()).isEqualTo("With 30 it would take 8 guesses");
    }

    @Test
    void aGuessThatWasRuledOutIsToldSo() {
        CoachViewModel coach = coach(Fixtures.secret(12), "9");
        assertThat(coach.remark()).isEmpty();
        play("7");
        assertThat(coach.remark()).contains("7 was already ruled out, by the answer to 9.");
    }

    @Test
    void againstTrickyItSpeaksOfSureWinsAndSaysWhenNoneIsLeft() {
        CoachViewModel coach = coach(new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0), "16");
        assertThat(coach.getOutlook())
                .isEqualTo(new CoachViewModel.Outlook(
                        "It takes 4 guesses to be sure", "Sure win in hand", OptionalDouble.empty(), true));
        assertThat(coach.hopeless().getValue()).isFalse();
        play("1");
        assertThat(coach.getOutlook().figure()).isEqualTo("No win left");
        assertThat(coach.hopeless().getValue()).isTrue();
        assertThat(coach.hopelessLine()).startsWith("No win is possible now");
        assertThat(coach.slipTurn()).hasValue(1);
    }

    @Test
    void rulesThatNeverAllowedAWinHaveNothingToRetry() {
        CoachViewModel coach = coach(new Setup(Fixtures.numbers(1, 31, 4, Host.TRICKY), 0, 0), "16");
        assertThat(coach.hopelessLine())
                .isEqualTo("No win is possible under these rules: 15 numbers take 4 guesses, and you have 3.");
        assertThat(coach.slipTurn()).isEmpty();
    }

    @Test
    void againstTheLiarAWinThatIsNotSureIsStillPossible() {
        CoachViewModel coach = coach(new Setup(Fixtures.numbers(1, 40, 4, Host.LIAR), 36, NO_LIE), "20");
        assertThat(coach.getOutlook().figure()).isEqualTo("No sure win");
    }

    @Test
    void aHintedWordIsQuoted() {
        Scale words = WordScale.of(WordList.parse("again bee cat", Alphabet.EN));
        CoachViewModel coach = coach(new Setup(new Rules(words, 5, Host.FAIR), words.parse("again"), 0), "bee");
        coach.nextHint();
        assertThat(coach.nextHint()).isEqualTo("Try “again”.");
    }

    @Test
    void inWordItCountsTheSecretsAndNamesNone() {
        Scale words = WordScale.of(WordList.parse("ant bee cat dog", Alphabet.EN));
        assertThat(coach(new Setup(new Rules(words, 5, Host.FAIR), words.parse("dog"), 0), "cow")
                        .getSituation())
                .isEqualTo("1 word is still possible");
    }

    private CoachViewModel coach(Setup setup, String guess) {
        round.set(Round.start(setup));
        var coach = new CoachViewModel(new Messages(Locale.US), round, new Flag(true));
        play(guess);
        return coach;
    }

    private void play(String guess) {
        round.set(((GuessResult.Accepted) round.get().guess(guess)).round());
    }
}
