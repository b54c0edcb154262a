package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.input.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {
    private static WordList english(String text) {
        return WordList.parse(text, Alphabet.EN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pear\napple\nfig\n",
                "PEAR\r\n\r\n Apple \r\nfig\r\npear",
                "pear\rapple\rfig",
                "pear, apple,fig,,",
                "pear; apple; fig. ",
                "pear\tapple\nfig\t",
                "\"pear\",\"apple\",'fig'",
                "\u201cpear\u201d,\u00a0apple\u200b,fig",
                " pear apple fig\n",
                "1. pear\n2)\tapple\n10.fig",
                "\u2022 pear\n- apple\n * fig"
            })
    void readsEveryFormAlike(String text) {
        assertThat(english(text).words()).containsExactly("apple", "fig", "pear");
        assertThat(english(text).skippedTitle()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spelling list", "Week5", "Fruit:", "Words", "word"})
    void skipsATitleAndSaysSo(String title) {
        WordList list = english("\n" + title + ",,\npear\nfig");
        assertThat(list.words()).containsExactly("fig", "pear");
        assertThat(list.skippedTitle()).contains(title);
    }

    @Test
    void aHeadingAmongOtherWordsIsAWord() {
        assertThat(english("word, work\nworld").words()).containsExactly("word", "work", "world");
        WordList list = english("words, yes");
        assertThat(english(list.text())).isEqualTo(list).hasSameHashCodeAs(list);
    }

    @ParameterizedTest
    @CsvSource({
        "EN, its it's itself well-known wells",
        "ES, árbol asa nube ñu oso",
        "SV, zon år äta öl",
        "DA, zoo æble øl år",
        "PL, lody łąka zupa źle żaba",
        "TR, cam çay ılık ip",
        "EL, άλφα λόγος λόγου ώρα",
        "RU, еда ёж жук",
        "UK, гора ґанок мяло м'яч"
    })
    void sortsAsTheLanguagesDictionariesDo(Alphabet alphabet, String sorted) {
        var words = new ArrayList<>(List.of(sorted.split(" ", -1)));
        Collections.reverse(words);
        WordList list = WordList.parse(String.join("\n", words).toUpperCase(alphabet.locale()), alphabet);
        assertThat(String.join(" ", list.words())).isEqualTo(sorted);
        assertThat(list.alphabet()).isEqualTo(alphabet);
    }

    @Test
    void spellingsThatDifferInAnAccentAreOneWord() {
        assertThat(WordList.parse("papa papá sol", Alphabet.ES).words()).containsExactly("papá", "sol");
        assertThat(WordList.parse("papá papa sol", Alphabet.ES).words()).containsExactly("papá", "sol");
    }

    @Test
    void namesTheAlphabetThatFitsTheWholeList() {
        assertRefused(() -> english("niño\nsol"), new Refusal.ListAlphabet(1, "niño", "es"));
        assertRefused(() -> english("sol\når\nøl"), new Refusal.ListAlphabet(2, "år", "da"));
        assertRefused(() -> english("кіт\nдом"), new Refusal.ListAlphabet(1, "кіт", "uk"));
        assertRefused(() -> WordList.parse("кот\ncat", Alphabet.RU), new Refusal.ListAlphabet(2, "cat", "en"));
    }

    @Test
    void namesTheLineOfWhatItCannotRead() {
        assertRefused(() -> english("fig\nice cream"), new Refusal.ListPhrase(2, "ice cream"));
        assertRefused(() -> english("fig\n\nr2d2"), new Refusal.ListEntry(3, "r2d2", "a", "z"));
        assertRefused(() -> english("fig\n-ing"), new Refusal.ListEntry(2, "-ing", "a", "z"));
        assertRefused(() -> english("fig\n" + "a".repeat(46)), new Refusal.ListLongWord(2, "a".repeat(46), 45));
        assertThat(english("fig\n" + "a".repeat(45)).words()).hasSize(2);
        assertRefused(() -> english("fig, FIG"), new Refusal.ListTooShort());
        assertRefused(() -> english(" \n"), new Refusal.ListTooShort());
    }

    @ParameterizedTest
    @CsvSource({"a b c, 5", "a b c d, 6"})
    void allowsThreeGuessesMoreThanPerfectPlayNeeds(String text, int guesses) {
        assertThat(english(text).usualGuesses()).isEqualTo(guesses);
    }
}
