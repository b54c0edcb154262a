package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.input.Refusal;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    @Test
    void theLimitsThemselvesAreAllowed() {
        assertThat(new Scale.Numbers(-1_000_000_000, -999_000_001).size()).isEqualTo(1_000_000);
        assertThat(new Scale.Numbers(1_000_000_000, 1_000_000_000).size()).isOne();
        assertThat(Rounds.upTo(100, 30, Host.LIAR).guesses()).isEqualTo(30);
        assertThat(Rounds.upTo(101, 1, Host.TRICKY).guesses()).isOne();
    }

    @Test
    void impossibleRulesAreRefused() {
        assertRefused(() -> new Scale.Numbers(5, 4), new Refusal.RangeBackwards(5, 4));
        assertRefused(() -> new Scale.Numbers(0, 1_000_000), new Refusal.RangeTooWide(1_000_000));
        assertRefused(() -> new Scale.Numbers(-1_000_000_000, 1_000_000_000), new Refusal.RangeTooWide(1_000_000));
        assertRefused(
                () -> new Scale.Numbers(Integer.MIN_VALUE, 0), new Refusal.RangeEnd(-1_000_000_000, 1_000_000_000));
        assertRefused(() -> Rounds.upTo(20, 0, Host.FAIR), new Refusal.GuessCount(30));
        assertRefused(() -> Rounds.upTo(20, 31, Host.FAIR), new Refusal.GuessCount(30));
        assertRefused(() -> Rounds.upTo(101, 10, Host.LIAR), new Refusal.RangeTooWideForLiar(100));
    }

    @ParameterizedTest
    @EnumSource(Scale.Kind.class)
    void classicRulesAreOfTheKindAskedFor(Scale.Kind kind) {
        assertThat(Rules.classic(kind).scale().kind()).isEqualTo(kind);
    }

    @Test
    void aNumberIsGroupedAsTheLocaleDoes() {
        assertThat(new Scale.Numbers(-1_234_567, -1_000_000).label(7, Locale.GERMANY))
                .isEqualTo("-1.234.560");
    }

    @Test
    @Exhaustive
    void everyLocalesLabelReadsBack() {
        var scale = new Scale.Numbers(-1_234_567, -1_000_000);
        for (Locale locale : Locale.getAvailableLocales()) {
            assertThat(scale.parse(scale.label(7, locale))).as("%s", locale).isEqualTo(7);
        }
    }

    @Test
    void lettersCompareInLowerCaseInTurkishToo() {
        Locale before = Locale.getDefault();
        Locale turkish = Locale.forLanguageTag("tr");
        Locale.setDefault(turkish);
        try {
            assertThat(Scale.LETTERS.label(Scale.LETTERS.parse(" I "), turkish)).isEqualTo("i");
            assertThat(LetterList.parse("I", Alphabet.EN).letters()).isEqualTo("i");
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab", "7", "\u00e9", "\u0131", "?"})
    void onlyOneLetterFromAToZIsALetter(String text) {
        assertRefused(() -> Scale.LETTERS.parse(text), new Refusal.NotInAlphabet(text, "a", "z"));
    }

    @Test
    void aSpanIncludesBothEnds() {
        var span = new Span(3, 5);
        assertThat(IntStream.range(0, 9).filter(span::contains))
                .containsExactly(3, 4, 5)
                .hasSize(span.size());
    }

    @Test
    void aNewRoundOfWordTakesTheCurrentEdition() {
        assertThat(new Rules(WordScale.BUILT_IN.inEdition(0), 9, Host.TRICKY).inCurrentEdition())
                .isEqualTo(new Rules(WordScale.BUILT_IN, 9, Host.TRICKY));
        assertThat(Rules.classic(Scale.Kind.NUMBER).inCurrentEdition()).isEqualTo(Rules.classic(Scale.Kind.NUMBER));
    }
}
