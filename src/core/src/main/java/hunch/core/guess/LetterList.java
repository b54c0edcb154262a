package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The secrets of the Letter game, in order. Immutable. */
public final class LetterList {
    private static final Pattern ENTRY = Pattern.compile("[^\\s,;" + ListEntry.QUOTES + "]+");
    private static final Pattern TWO_LETTERS = Pattern.compile("\\p{L}{2}");

    private final Alphabet alphabet;
    private final String letters;
    private final List<String> skipped;

    private LetterList(Alphabet alphabet, String letters, List<String> skipped) {
        this.alphabet = alphabet;
        this.letters = letters;
        this.skipped = skipped;
    }

    /**
     * Reads letters that stand apart by line ends, spaces, commas, semicolons or quotes. A run such as {@code dBG}
     * counts as letters only when it is the sole entry. Lines at the top that have a word in them are skipped as titles.
     *
     * @throws RefusedException for no letters, a word among other entries, or any other character
     */
    public static LetterList parse(String text, Alphabet alphabet) {
        List<List<ListEntry>> lines = ListEntry.byLine(text, LetterList::entries);
        var titles = new ArrayList<String>();
        while (titles.size() < lines.size() - 1 && hasWord(lines.get(titles.size()))) {
            titles.add(lines.get(titles.size()).stream().map(ListEntry::text).collect(Collectors.joining(" ")));
        }
        List<ListEntry> entries =
                lines.stream().skip(titles.size()).flatMap(List::stream).toList();
        boolean soleEntry = entries.size() == 1 && titles.isEmpty();
        var letters = new StringBuilder();
        for (ListEntry entry : entries) {
            String plain = plainLetters(entry, alphabet).orElseThrow(() -> foreign(entry, entries, alphabet));
            if (plain.length() > 1 && !soleEntry) {
                throw new RefusedException(new Refusal.ListWord(entry.line(), entry.text()));
            }
            letters.append(plain);
        }
        if (letters.isEmpty()) {
            throw new RefusedException(new Refusal.ListEmpty());
        }
        return new LetterList(alphabet, letters.toString(), List.copyOf(titles));
    }

    private static List<String> entries(String line) {
        var entries = new ArrayList<String>();
        for (Matcher found = ENTRY.matcher(line); found.find(); ) {
            entries.add(found.group());
        }
        return entries;
    }

    private static boolean hasWord(List<ListEntry> line) {
        return line.stream().anyMatch(entry -> TWO_LETTERS.matcher(entry.text()).find());
    }

    // One character at a time, since the JDK takes quadratic time to lower the case of a long run of İ or Σ.
    private static Optional<String> plainLetters(ListEntry entry, Alphabet alphabet) {
        var letters = new StringBuilder();
        for (int index = 0; index < entry.text().length(); index++) {
            String letter = alphabet.plain(alphabet.lowerCase(entry.text().substring(index, index + 1)));
            if (letter.length() > 1 || !alphabet.letters().contains(letter)) {
                return Optional.empty();
            }
            letters.append(letter);
        }
        return letters.isEmpty() ? Optional.empty() : Optional.of(letters.toString());
    }

    private static RefusedException foreign(ListEntry entry, List<ListEntry> all, Alphabet chosen) {
        List<String> fitting = AlphabetAdvice.fitting(
                entry,
                other -> all.stream().allMatch(each -> plainLetters(each, other).isPresent()));
        return new RefusedException(AlphabetAdvice.refusal(entry, chosen, fitting));
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    /** Returns the lines that were taken for titles. */
    public List<String> skipped() {
        return skipped;
    }

    /** Returns the letters in lower case, with nothing between them. */
    public String letters() {
        return letters;
    }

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
