package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachMessagesTest {
    private final Messages messages = new Messages(Locale.US);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        FAIR   | 20  | 5 | 12 | 2 10 12   | A lucky win | You found 12 when 10 numbers were still possible.
        FAIR   | 20  | 5 | 10 | 10        | Skill, and luck made it quick | You found 10 when 20 numbers were still possible.
        FAIR   | 20  | 5 | 1  | 10 5 2 1  | Won by skill | No guess could have been better.
        FAIR   | 7   | 9 | 7  | 1 2 3 4 5 6 7 | You got there | Counting rules out one at a time. The middle rules out half. A star earns no skill when any guess would get one.
        FAIR   | 20  | 2 | 6  | 10 5      | Good play, bad luck | No win was sure: that takes 5 guesses, and you had 2. You gave nothing away.
        FAIR   | 20  | 2 | 5  | 10 5      | Good play, and the luck it needed | No win was sure: that takes 5 guesses, and you had 2. You gave nothing away.
        FAIR   | 20  | 1 | 6  | 1         | Not this time | No win was sure: that takes 5 guesses, and you had 1. No guess was better than another.
        FAIR   | 20  | 5 | 10 | 2 5 9 3 4 | That one could have been won | The sure win slipped away on guess 1, when you tried 2.
        FAIR   | 31  | 5 | 1  | 15 7 3 1  | A good win, with a wobble | Only one guess could have been better.
        TRICKY | 20  | 1 | 1  | 10        | Nobody could have won that one | No win was sure: that takes 5 guesses, and you had 1.
        TRICKY | 1   | 1 | 1  | 1         | You got there | No guess was better than another.
        LIAR   | 100 | 3 | 50 | 1 2 3     | A hard one | No win was sure: that takes 10 guesses, and you had 3. Counting rules out one at a time. The middle rules out half. A star earns no skill when any guess would get one.
        LIAR   | 20  | 7 | 10 | 10        | Beat the Liar with 6 guesses to spare | No guess could have been better.
        """)
    void theResultFollowsFromSkillAndLuck(
            Host host, int size, int allowed, int secret, String guesses, String heading, String sentence) {
        var coach = new CoachMessages(
                messages, played(new Rules(new Scale.Numbers(1, size), allowed, host), secret, guesses));
        assertThat(coach.heading()).isEqualTo(heading);
        assertThat(coach.sentence()).isEqualTo(sentence);
        assertThat(coach.luck().isPresent()).isEqualTo(host == Host.FAIR);
    }

    @Test
    void theFigures() {
        var coach = new CoachMessages(messages, played(Rules.classic(Scale.Kind.NUMBER), 12, "2 10 12"));
        assertThat(coach.skill()).contains("49");
        assertThat(coach.luck()).contains("+1.5");
    }

    @ParameterizedTest
    @CsvSource({"1.4499999999999997, +1.5", "-1.05, -1.1", "-0.04, +0.0", "12, +12.0"})
    void luckHasASignAndOneDecimal(double luck, String shown) {
        assertThat(CoachMessages.signed(messages, luck)).isEqualTo(shown);
    }

    private static Round played(Rules rules, int secret, String guesses) {
        int neverLies = 31;
        return Round.replay(
                new Setup(rules, secret - 1, neverLies),
                Stream.of(guesses.split(" ")).map(rules.scale()::parse).toList());
    }
}
