package hunch.core.together;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Rounds;
import hunch.core.challenge.Challenge;
import hunch.core.detective.Balls;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretRulesTest {
    private final SplittableRandom random = new SplittableRandom(1);
    private final SecretRules number = new SecretRules.Guessing(Rules.classic(Scale.Kind.NUMBER));
    private final SecretRules animals = new SecretRules.Guessing(
            new Rules(WordScale.of(WordList.parse("cat\ndonkey\nhorse\nrabbit\ntiger", Alphabet.EN)), 5, Host.FAIR));

    private String secret(SecretRules rules, String typed) {
        var setup = ((Challenge.Single) rules.withSecret(typed, random)).setup();
        return setup.rules().scale().label(setup.secret());
    }

    @Test
    void theSecretIsWhatWasTyped() {
        assertThat(secret(number, " 13 ")).isEqualTo("13");
        assertThat(secret(animals, "Horse")).isEqualTo("horse");
        assertThat(number.guesses()).isEqualTo(5);
    }

    @Test
    void aNumberOutOfRangeIsRefusedAsAGuessWouldBe() {
        assertThatThrownBy(() -> secret(number, "21"))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.refusal()).isInstanceOf(Refusal.OutOfRange.class));
    }

    @ParameterizedTest
    @CsvSource({
        "lamp, horse, rabbit",
        "apple, cat, donkey",
        "zebra, rabbit, tiger",
        "eqxqzv, donkey, horse",
        "zzzzzz, rabbit, tiger",
        "rabbitt, horse, rabbit"
    })
    void aWordThatIsNoSecretNamesTheNearestTwoThatAre(String typed, String before, String after) {
        assertRefused(() -> secret(animals, typed), new Refusal.NotOnList(typed, before, after));
    }

    @Test
    void nobodyChoosesForTricky() {
        assertThatIllegalStateException()
                .isThrownBy(() -> secret(new SecretRules.Guessing(Rounds.upTo(20, 5, Host.TRICKY)), "7"));
    }

    @Test
    void aTypedTicketIsTheDraw() {
        var tickets = new SecretRules.Tickets(new TicketRules(DrawSize.THREE_OF_9, 7));
        var hidden = (Challenge.Detective) tickets.withSecret("9, 2 and 4", random);
        assertThat(DetectiveGame.start(hidden.setup()).draw()).isEqualTo(Balls.of(2, 4, 9));
        assertThat(tickets.guesses()).isEqualTo(7);
    }
}
