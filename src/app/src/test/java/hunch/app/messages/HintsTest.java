package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.core.coach.Coach;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static final Setup LIAR = new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 39, 31);

    private final Hints hints = new Hints(new Messages(Locale.US));

    @Test
    void aWordComesAsItsMeaningItsLengthItsNextLetterAndOnlyThenItself() {
        Round round = word(WordScale.BUILT_IN, Host.FAIR, "lizard", "little load");
        assertThat(ask(round)).isEqualTo("It means: A reptile with four legs and a long tail.");
        assertThat(ask(round)).endsWith("tail. It has 6 letters.");
        assertThat(ask(round)).endsWith("letters. It starts with “li”.");

        Round later = round.play(round.rules().scale().parse("live"));
        assertThat(ask(later)).endsWith("It starts with “liz”.");
        assertThat(hints.next(later))
                .isEqualTo(new Hints.Hint("The word is “lizard”.", OptionalInt.of(later.answer())));
    }

    @Test
    void anOwnListHasNoMeanings() {
        Round round = word(WordScale.of(WordList.parse("ant bee cat dog", Alphabet.EN)), Host.FAIR, "dog", "ant");
        assertThat(List.of(ask(round), ask(round), ask(round)))
                .containsExactly("It has 3 letters.", "It has 3 letters. It starts with “d”.", "The word is “dog”.");
    }

    @Test
    void trickyHasNoWordToDescribe() {
        Round round = word(WordScale.BUILT_IN, Host.TRICKY, "able", "ache");
        assertThat(ask(round)).contains("aim for the middle");
        assertThat(Coach.advise(round)
                        .best()
                        .contains(hints.next(round).position().orElseThrow()))
                .isTrue();
    }

    @Test
    void againstTheLiarItWeighsWhereThatIsBest() {
        Round round = ResultMessagesTest.played(new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 19, 31), "10");
        assertThat(ask(round)).startsWith("Aim for the middle by weight");
        assertThat(ask(round)).isEqualTo("Try 13.");
    }

    @Test
    void itSaysWhereWeighingIsNotEnough() {
        Round round = ResultMessagesTest.played(LIAR, "20");
        assertThat(ask(round)).startsWith("The middle by weight is not enough here: aim after it.");
        assertThat(ask(round)).isEqualTo("Try 27.");
    }

    private String ask(Round round) {
        return hints.next(round).text();
    }

    private static Round word(WordScale scale, Host host, String secret, String guesses) {
        return ResultMessagesTest.played(new Setup(new Rules(scale, 20, host), scale.parse(secret), 0), guesses);
    }
}
