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
        assertThat(english(text).skipped()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spelling list", "Week5", "Fruit:", "Words", "word"})
    void skipsATitleAndSaysSo(String title) {
        WordList list = english("\n" + title + ",,\npear\nfig");
        assertThat(list.words()).containsExactly("fig", "pear");
        assertThat(list.skipped()).containsExactly(title);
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
        "RU, еда ёж ёлка ель жук",
        "RU, все всё всегда",
        "DE, apfel bär baum birne mutter mütter mutti zug",
        "UK, гора ґанок мяло м'яч"
    })
    void sortsAsTheLanguagesDictionariesDo(Alphabet alphabet, String sorted) {
        var words = new ArrayList<>(List.of(sorted.split(" ", -1)));
        Collections.reverse(words);
        WordList list = WordList.parse(String.join("\n", words).toUpperCase(alphabet.locale()), alphabet);
        assertThat(String.join(" ", list.words())).isEqualTo(sorted);
        assertThat(list.alphabet()).isEqualTo(alphabet);
    }

    @ParameterizedTest
    @CsvSource({"ES, papa papá papas", "DE, masse maße mast", "EL, ποτέ πότε", "TR, kar kâr", "SV, ide idé"})
    void wordsThatDifferOnlyInAnAccentStayTwo(Alphabet alphabet, String sorted) {
        var words = new ArrayList<>(List.of(sorted.split(" ", -1)));
        Collections.reverse(words);

        assertThat(WordList.parse(String.join(",", words), alphabet).text()).isEqualTo(sorted.replace(' ', ','));
    }

    @Test
    void namesOnlyAlphabetsThatSpellTheWholeList() {
        assertRefused(() -> english("niño\nsol"), new Refusal.ListAlphabet(1, "niño", List.of("es")));
        assertRefused(() -> english("sol\når\nøl"), new Refusal.ListAlphabet(2, "år", List.of("da")));
        assertRefused(() -> english("Apfel Bär Baum Birne"), new Refusal.ListAlphabet(1, "Bär", List.of("de", "sv")));
        assertRefused(() -> english("Week 5\nкіт\nдом"), new Refusal.ListAlphabet(2, "кіт", List.of("uk")));
        assertRefused(() -> english("forêt\nœuf\nélève\nchat\nchien"), new Refusal.ListCharacter(1, "forêt", "a", "z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tide pool", "New York", "#html:false", "r2d2", "-ing", "café", "кот", "12/03", "(noun)"})
    void anEntryThatCannotBePlayedIsSkippedByItself(String entry) {
        for (String text : List.of("otter\n" + entry + "\nbeetle\nocean", "otter, " + entry + ", beetle\nocean")) {
            assertThat(english(text).words()).containsExactly("beetle", "ocean", "otter");
            assertThat(english(text).skipped()).containsExactly(entry);
        }
    }

    @Test
    void aPhraseAtTheStartTakesNoWordsWithIt() {
        WordList list = english("tide pool, otter, beetle, ocean\ncrab");

        assertThat(list.words()).containsExactly("beetle", "crab", "ocean", "otter");
        assertThat(list.skipped()).containsExactly("tide pool");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Week 5\nword", "sep=;\nword", "Spelling list, autumn\n\nWords", "Spellings\nWord"})
    void aHeadingUnderATitleIsNoSecret(String top) {
        assertThat(english(top + "\npear\nfig").words()).containsExactly("fig", "pear");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "No,Word\n1,pear\n2,fig",
                "Week 5;\nWord;Meaning\npear;fruit\nfig",
                "Clue,Word\n\"green, juicy\",pear\nsmall and sweet,fig\n",
                "word\tremark\npear\t\nfig\tchecked"
            })
    void ofATableOnlyTheColumnOfWordsIsRead(String table) {
        assertThat(english(table).words()).containsExactly("fig", "pear");
    }

    @Test
    void aGridOfWordsIsNoTable() {
        assertThat(english("word,work\nworm,world\nworth,").words()).hasSize(5);
    }

    @Test
    void aHeadingFurtherDownIsAWord() {
        assertThat(english("Week 5\nwork\nword\nworm").words()).containsExactly("word", "work", "worm");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "garden(er) | garden,gardener",
                "fox/foxes | fox,foxes",
                "busy / business | business,busy",
                "colo(u)r | color,colour",
                "(un)happy | happy,unhappy",
                "equip (\u2013ped, \u2013ment) | equip,equipment,equipped",
                "criticise (critic + ise) | criticise"
            })
    void aShortFormIsWrittenOut(String entry, String words) {
        assertThat(english("ant\n" + entry + "\nzoo").text()).isEqualTo("ant," + words + ",zoo");
    }

    @Test
    void aWordThatIsTooLongIsSkippedHoweverItsLengthComesAbout() {
        String piled = "a" + "\u0301\u0323".repeat(25_000);
        WordList list = english(String.join("\n", "fig", "a".repeat(45), "a".repeat(46), piled));

        assertThat(list.words()).containsExactly("a".repeat(45), "fig");
        assertThat(list.skipped())
                .hasSize(2)
                .allSatisfy(entry -> assertThat(entry).hasSizeLessThan(50));
    }

    @Test
    void withFewerThanTwoWordsLeftItNamesWhatItCouldNotUse() {
        assertRefused(() -> english("Week 5\nfig pear lime"), new Refusal.ListPhrase(2, "fig pear lime"));
        assertRefused(() -> english("fig\n\nr2d2"), new Refusal.ListCharacter(3, "r2d2", "a", "z"));
        assertRefused(() -> english("fig\n" + "a".repeat(46)), new Refusal.ListLongWord(2, "a".repeat(46), 45));
        assertRefused(() -> english("fig, FIG"), new Refusal.ListTooShort());
        assertRefused(() -> english(" \n"), new Refusal.ListTooShort());
    }

    @ParameterizedTest
    @CsvSource({"a b c, 5", "a b c d, 6"})
    void allowsThreeGuessesMoreThanPerfectPlayNeeds(String text, int guesses) {
        assertThat(english(text).usualGuesses()).isEqualTo(guesses);
    }
}
