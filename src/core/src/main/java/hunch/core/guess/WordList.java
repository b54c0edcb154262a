package hunch.core.guess;

import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's own secrets for the Word game. Lists with the same words in the same alphabet are equal. Immutable. */
public final class WordList {
    static final int LONGEST_WORD = 45;

    private static final int SPARE_GUESSES = 3;

    private final Alphabet alphabet;
    private final List<String> words;
    private final List<String> skipped;

    WordList(Alphabet alphabet, List<String> words, List<String> skipped) {
        this.alphabet = alphabet;
        this.words = words;
        this.skipped = skipped;
    }

    /**
     * Reads words that stand apart by line ends, commas, semicolons or tabs, in any order and case. Spaces part words
     * only where nothing else does. Titles, and entries that are not one word, are {@link #skipped()}.
     *
     * @throws RefusedException for a list in another alphabet, or with fewer than two words
     */
    public static WordList parse(String text, Alphabet alphabet) {
        return new WordListReader(text, alphabet).read();
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    /** Returns its different words in lower case, in dictionary order. */
    public List<String> words() {
        return words;
    }

    /** Returns the titles and other entries that were left out, in the order written. */
    public List<String> skipped() {
        return skipped;
    }

    /** Returns text that {@link #parse} reads as an equal list. */
    public String text() {
        return String.join(",", words);
    }

    /** Returns the guesses to allow unless the player says otherwise: three more than perfect play needs. */
    public int usualGuesses() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(words.size()) + SPARE_GUESSES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WordList list && alphabet == list.alphabet && words.equals(list.words);
    }

    @Override
    public int hashCode() {
        return Objects.hash(alphabet, words);
    }

    @Override
    public String toString() {
        return words.size() + " words in " + alphabet.id();
    }
}
