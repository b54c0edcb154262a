package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.testing.Fixtures;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultMessagesTest {
    private final Messages messages = new Messages(Locale.US);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FAIR   | 20 | 5 | 1  | 1            | What luck! You hit it with 20 numbers | For silver, keep every guess near the middle
            FAIR   | 20 | 5 | 10 | 10           | What luck! You hit it with 20 numbers | ''
            FAIR   | 20 | 5 | 5  | 10 5         | Every guess was Best, and luck helped | ''
            FAIR   | 20 | 5 | 1  | 10 5 2 1     | Every guess was Best. Nobody          | ''
            FAIR   | 20 | 5 | 1  | 7 3 1        | Well played! No guess was risky, and 2 of your 3 were | For gold, make every guess Best: only guess 1
            FAIR   | 20 | 5 | 1  | 10 15 5 2 1  | You kept at it                        | For silver, skip what is ruled out
            FAIR   | 20 | 5 | 19 | 10 15 16 17 18 | You got it down from 20 numbers to 2 | Any win earns a medal. Counting
            FAIR   | 20 | 5 | 19 | 1 2 3 4 5    | That one got away                     | Any win earns a medal. Counting
            FAIR   | 20 | 2 | 6  | 10 5         | You played well, and only luck        | Any win earns a medal.
            TRICKY | 20 | 1 | 1  | 10           | Nobody could have won                 | For a medal, change the rules to 5 guesses
            """)
    void saysWhatHappenedAndWhatTheNextMedalTakes(
            Host host, int size, int allowed, int secret, String guesses, String sentence, String next) {
        ResultMessages result =
                result(played(new Setup(Fixtures.numbers(1, size, allowed, host), secret - 1, 31), guesses));
        assertThat(result.sentence()).startsWith(sentence);
        assertThat(result.nextMedal()).startsWith(next).matches(text -> text.isEmpty() == next.isEmpty());
    }

    @Test
    void aGuessThatDidNotCountHasNoMark() {
        assertThat(result(played(Fixtures.secret(1), "10 5 2 1")).marks())
                .containsExactly(
                        Optional.of(Grade.BEST), Optional.of(Grade.BEST), Optional.of(Grade.BEST), Optional.empty());
    }

    @Test
    void theMethodIsNeverAMistakeEvenWhereItFails() {
        Round round = played(new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 25, 31), "20 26");
        assertThat(Coach.review(round).grades()).endsWith(Grade.RISKY);
        assertThat(result(round).mistake()).isEmpty();
        assertThat(result(round).nextMedal()).doesNotContain("weight");
    }

    @Test
    void aWordIsCountedAgainstParAndSharedWithItsMedalAndHint() {
        Rules word = Rules.classic(Scale.Kind.WORD);
        Attempt attempt = Attempt.of(played(new Setup(word, word.scale().parse("pear"), 0), "lamp pear"), Origin.DAILY)
                .onDay(Fixtures.TODAY)
                .withHint();

        assertThat(new ResultMessages(messages, attempt).meaning())
                .hasValueSatisfying(line -> assertThat(line).startsWith("“pear”: A sweet fruit"));
        assertThat(ShareMessages.of(messages, attempt, 1).lines())
                .startsWith(
                        "Hunch word 2026-03-23",
                        "An everyday word in 20 guesses",
                        "🥉 Bronze medal · Won in 2 of 20, hinted · 10 under par");
    }

    @ParameterizedTest
    @CsvSource({"1.4499999999999997, +1.5", "-1.05, -1.1", "-0.04, +0.0", "12, +12.0"})
    void luckHasASignAndOneDecimal(double luck, String shown) {
        assertThat(ResultMessages.luck(messages, luck)).isEqualTo(shown);
    }

    private ResultMessages result(Round round) {
        return new ResultMessages(messages, Attempt.of(round, Origin.FRESH));
    }

    static Round played(Setup setup, String guesses) {
        return Round.replay(
                setup,
                Stream.of(guesses.split(" ")).map(setup.rules().scale()::parse).toList());
    }
}
