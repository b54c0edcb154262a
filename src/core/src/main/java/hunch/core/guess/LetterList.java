package hunch.core.guess;

import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The secrets of the Letter game, in order. Immutable. */
public final class LetterList {
    private static final Pattern ENTRY = Pattern.compile("[^\\s\\p{Z}\\p{Cf},;\"'\u2018\u2019\u201c\u201d]+");
    private static final Pattern ONLY_LETTERS = Pattern.compile("[a-zA-Z]+");

    private final String letters;

    private LetterList(String letters) {
        this.letters = letters.toLowerCase(Locale.ROOT);
    }

    /**
     * Reads letters that stand apart by line ends, spaces, commas, semicolons or quotes. A run such as {@code dBG}
     * counts as letters only when it is the sole entry, since among others it may be a title.
     *
     * @throws RefusedException for no letters, a word among other entries, or any other character
     */
    public static LetterList parse(String text) {
        boolean soleEntry = ENTRY.matcher(text).results().limit(2).count() == 1;
        var letters = new StringBuilder();
        String[] lines = text.split("\\R", -1);
        for (int line = 1; line <= lines.length; line++) {
            Matcher entries = ENTRY.matcher(lines[line - 1]);
            while (entries.find()) {
                String entry = entries.group();
                if (!ONLY_LETTERS.matcher(entry).matches()) {
                    throw new RefusedException(Reason.LIST_CHARACTER, line, entry);
                }
                if (entry.length() > 1 && !soleEntry) {
                    throw new RefusedException(Reason.LIST_WORD, line, entry);
                }
                letters.append(entry);
            }
        }
        if (letters.isEmpty()) {
            throw new RefusedException(Reason.LIST_EMPTY);
        }
        return new LetterList(letters.toString());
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
                .mapToObj(offset -> letters.charAt((start % size() + offset) % size()) - 'a')
                .toList();
    }
}
