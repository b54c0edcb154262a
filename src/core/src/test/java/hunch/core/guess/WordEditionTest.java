package hunch.core.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Exhaustive;
import hunch.core.input.RefusedException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordEditionTest {
    private static final WordScale WORDS = WordScale.BUILT_IN;

    // Codes and saved rounds count in these words. A different dictionary must be a new edition.
    @ParameterizedTest
    @Exhaustive
    @CsvSource({
        "0, 258889, 17ac640171df4bc2e15af36f4051c2e892cd1b5f85ea8371ee08da7ce5e69958",
        "1, 262979, 8b235eddfab419d352844a282db8a026741302cdcf4ca4d59b3dd3a54accc2f0"
    })
    void anEditionNeverChanges(int edition, int size, String checksum) throws NoSuchAlgorithmException {
        WordScale words = WORDS.inEdition(edition);
        var digest = MessageDigest.getInstance("SHA-256");
        for (int position = 0; position < words.size(); position++) {
            String line = words.label(position) + (words.secrets().contains(position) ? "!\n" : "\n");
            digest.update(line.getBytes(StandardCharsets.US_ASCII));
        }

        assertThat(HexFormat.of().formatHex(digest.digest())).isEqualTo(checksum);
        assertThat(words.size()).isEqualTo(size);
        assertThat(words.secrets().count()).isEqualTo(2335);
    }

    @Test
    void aSeedGivesTheSameWordInEveryEdition() {
        WordScale old = WORDS.inEdition(0);

        assertThat(old.label(Setup.random(new Rules(old, 20, Host.FAIR), new SplittableRandom(7))
                        .secret()))
                .isEqualTo(WORDS.label(Setup.random(Rules.classic(Scale.Kind.WORD), new SplittableRandom(7))
                        .secret()));
        assertThatThrownBy(() -> old.parse("app")).isInstanceOf(RefusedException.class);
    }

    @Test
    void aRussianListOfEditionZeroKeepsItsOrder() {
        WordScale scale = WordScale.of(WordList.parse("ёж ель ёлка", Alphabet.RU));

        assertThat(IntStream.range(0, 3).mapToObj(scale::label)).containsExactly("ёж", "ёлка", "ель");
        assertThat(IntStream.range(0, 3).mapToObj(scale.inEdition(0)::label)).containsExactly("ель", "ёж", "ёлка");
        assertThat(scale.inEdition(0).parse("ёлка")).isEqualTo(2);
    }
}
