package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Rounds;
import hunch.core.input.Refusal;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LetterListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "d\nB\nG\n",
                "d\r\n\r\nB  \r\nG",
                "d\rB\rG",
                "d B G",
                "d,B,G",
                "d; B; G",
                "\"d\",\"B\",\"G\"",
                "dBG",
                "\n dBG \n",
                "d\tB\u00a0G,,",
                "\u201cd\u201d \u2018B\u2019 'G'"
            })
    void readsEveryFormAlike(String text) {
        assertThat(LetterList.parse(text, Alphabet.EN).letters()).isEqualTo("dbg");
    }

    @Test
    void namesTheLineOfWhatItCannotRead() {
        assertRefused(() -> LetterList.parse("d\nLetters\nB", Alphabet.EN), new Refusal.ListWord(2, "Letters"));
        assertRefused(() -> LetterList.parse("d\r\n\r\nBG", Alphabet.EN), new Refusal.ListWord(3, "BG"));
        assertRefused(() -> LetterList.parse("d\n7", Alphabet.EN), new Refusal.ListCharacter(2, "7", "a", "z"));
        assertRefused(
                () -> LetterList.parse("\u00e9", Alphabet.EN),
                new Refusal.ListAlphabet(1, "\u00e9", List.of("es", "sv", "da", "de")));
        assertRefused(() -> LetterList.parse(" \n,\n", Alphabet.EN), new Refusal.ListEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Letters", "Week 3 letters:", "Bokstäver"})
    void skipsATitleAndSaysSo(String title) {
        LetterList list = LetterList.parse("\n" + title + "\nd\nB G", Alphabet.EN);
        assertThat(list.letters()).isEqualTo("dbg");
        assertThat(list.skipped()).containsExactly(title);
        assertThat(LetterList.parse("d\nB", Alphabet.EN).skipped()).isEmpty();
    }

    @Test
    void skipsAHeadingUnderATitle() {
        LetterList list = LetterList.parse("sep=,\nWeek 3\n\nletter\nd\nb", Alphabet.EN);

        assertThat(list.letters()).isEqualTo("db");
        assertThat(list.skipped()).containsExactly("sep=", "Week 3", "letter");
    }

    @Test
    void germanSharpSIsNotOneLetter() {
        assertRefused(() -> LetterList.parse("aß", Alphabet.DE), new Refusal.ListCharacter(1, "aß", "a", "z"));
    }

    @Test
    void aWordUnderATitleIsNotARunOfLetters() {
        assertRefused(() -> LetterList.parse("Animals\ncat", Alphabet.EN), new Refusal.ListWord(2, "cat"));
        assertRefused(() -> LetterList.parse("7\nd", Alphabet.EN), new Refusal.ListCharacter(1, "7", "a", "z"));
    }

    @Test
    void readsOtherAlphabetsAndNamesOneThatFits() {
        LetterList list = LetterList.parse("N\u0303 Á z", Alphabet.ES);
        assertThat(list.deal(0, 3)).containsExactly(14, 0, 26);
        assertThat(list.alphabet()).isEqualTo(Alphabet.ES);
        assertRefused(() -> LetterList.parse("å ø", Alphabet.ES), new Refusal.ListAlphabet(1, "å", List.of("da")));
        assertRefused(() -> LetterList.parse("α 7", Alphabet.EL), new Refusal.ListCharacter(1, "7", "α", "ω"));
    }

    @Test
    void dealsInOrderAndWraps() {
        assertThat(LetterList.parse("abz", Alphabet.EN).deal(4, 4)).containsExactly(1, 25, 0, 1);
    }

    @Test
    void aMatchCountsWinsToItsLastGame() {
        Round won = Rounds.classic(1, 1);
        Round lost = Rounds.classic(10, 2, 5, 9, 3, 4);
        Match third = new Match(List.of(3, 1, 6), 0, 0)
                .after(won)
                .flatMap(match -> match.after(lost))
                .orElseThrow();
        assertThat(third.secret()).isEqualTo(6);
        assertThat(third.wonWith(won)).isEqualTo(2);
        assertThat(third.after(won)).isEmpty();
    }

    @Test
    void aMatchHasOneToEightGames() {
        assertThat(new Match(Collections.nCopies(8, 0), 0, 0).games()).isEqualTo(8);
        assertRefused(() -> new Match(List.of(), 0, 0), new Refusal.GameCount(8));
        assertRefused(() -> new Match(Collections.nCopies(9, 0), 0, 0), new Refusal.GameCount(8));
    }
}
