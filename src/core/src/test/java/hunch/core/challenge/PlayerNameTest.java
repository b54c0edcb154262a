package hunch.core.challenge;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.input.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNameTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "Ada Lovelace | ~  ada \u00a0 LOVELACE\t~",
                "Ann Marie | AnnMarie",
                "Zo\u00eb | ZOE\u0308",
                "Ada | \uff21\uff44\uff41",
                "Ada | \ufeffA\u202ed\u200da",
                "Stra\u00dfe | STRA\u1e9eE",
                "Stra\u00dfe | STRASSE",
                "\u0130pek I\u015f\u0131k | ipek \u0131\u015fik",
                "\u039d\u03af\u03ba\u03bf\u03c2 \u0391 | \u039d\u038a\u039a\u039f\u03a3\u0391",
                "O'Brien-Li \"Bo\" | O\u2019Brien\u2013Li \u201cBo\u201d"
            })
    void namesMatchWhateverTheirCaseSpacingOrForm(String one, String other) {
        assertThat(PlayerName.of(one)).isEqualTo(PlayerName.of(other)).hasSameHashCodeAs(PlayerName.of(other));
    }

    @Test
    void anAccentMakesAnotherName() {
        assertThat(PlayerName.of("Zo\u00eb")).isNotEqualTo(PlayerName.of("Zoe")).isNotEqualTo(null);
        assertThat(PlayerName.of("Zo\u00eb").hashCode())
                .isNotEqualTo(PlayerName.of("Zoe").hashCode());
    }

    @Test
    void theShownNameKeepsItsCaseAndJoinersOnOneLine() {
        var name = PlayerName.of(" Zoe\u0308\r\n \u202ede\u200cWit\u0007");
        assertThat(name.text()).isEqualTo("Zo\u00eb de\u200cWit");
        assertThat(name).hasToString(name.text());
        assertThat(name.key()).isEqualTo("ZOE\u0308DEWIT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \t\n", "\u200b\u200d", "\u3000"})
    void aNameMustShow(String typed) {
        assertRefused(() -> PlayerName.of(typed), new Refusal.NameEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a", "\ud842\udfb7", "\u0915\u093f", "x\u0301\u0302\u0303\u0304", "\ud83c\udde6\ud83c\uddff"})
    void fortyCharactersAreTheMostInAnyScript(String character) {
        assertThat(PlayerName.of(character.repeat(40)).text()).isEqualTo(character.repeat(40));
        assertRefused(() -> PlayerName.of(character.repeat(41)), new Refusal.NameTooLong(40));
    }

    @Test
    void marksCannotBePiledWithoutEnd() {
        assertRefused(() -> PlayerName.of("x" + "\u0301".repeat(200)), new Refusal.NameTooLong(40));
    }
}
