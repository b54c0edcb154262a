package hunch.core.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LexiconTest {
    @Test
    void eachWordSharesItsStartWithTheOneBeforeAndEndsInItsMark() {
        var lexicon = new Lexicon("5 19 2\n0cab+2t!3ch!0do\n2nate+".getBytes(StandardCharsets.US_ASCII));
        assertThat(IntStream.range(0, lexicon.size()).mapToObj(lexicon::word))
                .containsExactly("cab", "cat", "catch", "do", "donate");
        assertThat(IntStream.range(0, 5).filter(lexicon::isFamiliar)).containsExactly(0, 1, 2, 4);
        assertThat(IntStream.range(0, 5).filter(lexicon.secrets()::contains)).containsExactly(1, 2);
    }

    @Test
    void editionZeroLacksTheAddedWordsAndHasTheSameSecrets() {
        Vocabulary old = new Lexicon("3 9 1\n0app*0cab+2t!".getBytes(StandardCharsets.US_ASCII)).editionZero();

        assertThat(IntStream.range(0, old.size()).mapToObj(old::word)).containsExactly("cab", "cat");
        assertThat(old.word(old.secrets().get(0))).isEqualTo("cat");
    }
}
