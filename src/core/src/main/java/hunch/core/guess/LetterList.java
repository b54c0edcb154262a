package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The secrets of the Letter game, in order. Immutable. */
public final class LetterList {
    private static final Pattern ENTRY = Pattern.compile("[^\\s\\p{Z}\\p{Cf},;\"'\u2018\u2019\u201c\u201d]+");
    private static final Pattern TWO_LETTERS = Pattern.compile("\\p{L}{2}");

    private final Alphabet alphabet;
    private final String letters;
    private final Optional<String> skippedTitle;

    private LetterList(Alphabet alphabet, String letters, Optional<String> skippedTitle) {
        this.alphabet = alphabet;
        this.letters = letters;
        this.skippedTitle = skippedTitle;
    }

    /**
     * Reads letters that stand apart by line ends, spaces, commas, semicolons or quotes. A run such as {@code dBG}
     * counts as letters only when it is the sole entry. A first line with a word in it is skipped as a title.
     *
     * @throws RefusedException for no letters, a word among other entries, or any other character
     */
    public static LetterList parse(String text, Alphabet alphabet) {
        ListText list = ListText.read(text, ENTRY, line -> line.stream().anyMatch(TWO_LETTERS.asPredicate()));
        boolean soleEntry = list.items().size() == 1 && list.title().isEmpty();
        var letters = new StringBuilder();
        for (ListText.Item item : list.items()) {
            String entry = alphabet.plain(alphabet.lowerCase(item.text()));
            if (!alphabet.spells(entry)) {
                throw list.foreign(item, alphabet);
            }
            if (entry.length() > 1 && !soleEntry) {
                throw new RefusedException(new Refusal.ListWord(item.line(), item.text()));
            }
            letters.append(entry);
        }
        if (letters.isEmpty()) {
            throw new RefusedException(new Refusal.ListEmpty());
        }
        return new LetterList(alphabet, letters.toString(), list.title());
    }

    /** Returns the alphabet that it was read in. */
    public Alphabet alphabet() {
        return alphabet;
    }

    /** Returns the first line, if it was taken for a title. */
    public Optional<String> skippedTitle() {
        return skippedTitle;
    }

    /** Returns the letters in lower case, with nothing between them. */
    public String letters() {
        return letters;
    }

    /** Returns how many letters there are. */
    public int size() {
        return letters.length();
    }

    /** Returns {@code count} letters from an index on, as positions on the scale, wrapping at the end. */
    public List<Integer> deal(int start, int count) {
        return IntStream.range(0, count)
                .mapToObj(offset -> alphabet.letters().indexOf(letters.charAt((start % size() + offset) % size())))
                .toList();
    }
}
