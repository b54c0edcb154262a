package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.input.Refusal;
import java.text.Normalizer;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlphabetTest {
    @ParameterizedTest
    @CsvSource({
        "0, en, 26, ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "1, es, 27, ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        "2, sv, 29, ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        "3, da, 29, ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        "4, pl, 32, AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
        "5, tr, 29, ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        "6, el, 24, ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        "7, ru, 33, АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        "8, uk, 33, АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        "9, de, 26, ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    })
    void eachHasItsOrderAndItsCapitals(int ordinal, String id, int size, String capitals) {
        Alphabet alphabet = Alphabet.values()[ordinal];
        Scale scale = Scale.letters(alphabet);
        assertThat(alphabet.id()).isEqualTo(id);
        assertThat(scale.alphabet()).isEqualTo(alphabet);
        assertThat(scale.kind()).isEqualTo(Scale.Kind.LETTER);
        assertThat(scale.size()).isEqualTo(size).isEqualTo(scale.secrets().count());
        for (int position = 0; position < size; position++) {
            String capital = capitals.substring(position, position + 1);
            assertThat(scale.label(position, Locale.US).toUpperCase(alphabet.locale()))
                    .isEqualTo(capital);
            assertThat(scale.parse(capital)).isEqualTo(position);
            assertThat(scale.parse(scale.label(position))).isEqualTo(position);
            assertThat(scale.parse(Normalizer.normalize(capital, Normalizer.Form.NFD)))
                    .isEqualTo(position);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ES, á, a",
        "ES, Ü, u",
        "ES, ~n, ñ",
        "ES, ´e, e",
        "SV, ¨o, ö",
        "SV, °a, å",
        "SV, é, e",
        "DA, ǻ, å",
        "DA, ǿ, ø",
        "PL, ´o, ó",
        "PL, ˛a, ą",
        "PL, ˙z, ż",
        "TR, I, ı",
        "TR, İ, i",
        "TR, î, i",
        "TR, Î, i",
        "TR, ¸s, ş",
        "TR, ˘g, ğ",
        "EL, ς, σ",
        "EL, Ά, α",
        "EL, ΐ, ι",
        "EL, ΄ω, ω",
        "RU, а\u0301, а",
        "UK, ї\u0301, ї"
    })
    void readsTheOtherWaysOfWritingALetter(Alphabet alphabet, String typed, String letter) {
        Scale scale = Scale.letters(alphabet);
        assertThat(scale.label(scale.parse(typed))).isEqualTo(letter);
    }

    @ParameterizedTest
    @CsvSource({"ES, ä, a, z", "ES, ll, a, z", "PL, q, a, ż", "TR, w, a, z", "EL, a, α, ω", "UK, ы, а, я", "RU, 3, а, я"
    })
    void refusesWhatTheLanguageDoesNotUse(Alphabet alphabet, String typed, String first, String last) {
        assertRefused(() -> Scale.letters(alphabet).parse(typed), new Refusal.NotInAlphabet(typed, first, last));
    }

    @Test
    void englishIgnoresNoAccentAndHasOneScale() {
        assertRefused(() -> Scale.LETTERS.parse("é"), new Refusal.NotInAlphabet("é", "a", "z"));
        assertThat(Scale.letters(Alphabet.EN)).isEqualTo(Scale.LETTERS);
        assertThat(new Scale.Numbers(1, 2).alphabet()).isEqualTo(Alphabet.EN);
    }
}
