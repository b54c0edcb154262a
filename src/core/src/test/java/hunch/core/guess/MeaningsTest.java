package hunch.core.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MeaningsTest {
    private static final WordScale WORDS = WordScale.BUILT_IN;

    @Test
    void everySecretHasOneShortLineWithoutTheWordInIt() {
        Secrets secrets = WORDS.secrets();
        assertThat(secrets.count()).isEqualTo(2335);
        for (int index = 0; index < secrets.count(); index++) {
            String word = WORDS.label(secrets.get(index));
            String meaning = Meanings.of(WORDS, secrets.get(index)).orElse("");
            // ASCII, since the terminal prints it.
            assertThat(meaning).as(word).matches("[A-Z][ -~]{2,74}\\.").doesNotContainIgnoringCase(word);
        }
    }

    @Test
    void aWordGetsItsOwnLineInEveryEdition() {
        for (WordScale scale : List.of(WORDS, WORDS.inEdition(0))) {
            assertThat(Meanings.of(scale, scale.parse("able")))
                    .contains("Having the skill or strength to do something.");
            assertThat(Meanings.of(scale, scale.parse("bake"))).contains("To cook in an oven.");
            assertThat(Meanings.of(scale, scale.parse("zoom")))
                    .hasValueSatisfying(line -> assertThat(line).startsWith("To move very fast"));
        }
    }

    @Test
    void nothingElseHasOne() {
        WordScale own = WordScale.of(WordList.parse("cat\ndog", Alphabet.EN));
        assertThat(Meanings.of(own, own.parse("cat"))).isEmpty();
        assertThat(Meanings.of(WORDS, WORDS.parse("baked"))).isEmpty();
        assertThat(Meanings.of(Scale.LETTERS, 0)).isEmpty();
    }
}
