package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A player's own secrets for the Word game. Lists with the same words in the same alphabet are equal. Immutable. */
public final class WordList {
    /** The most characters in a word. */
    static final int LONGEST_WORD = 45;

    private static final int SPARE_GUESSES = 3;
    private static final String EDGE = "[^\\s\\p{Z}\\p{Cf},;\"'\u2018\u2019\u201c\u201d\u201e]";
    private static final Pattern ENTRY = Pattern.compile(EDGE + "(?:[^\\t,;]*" + EDGE + ")?");
    private static final Pattern BULLET = Pattern.compile("(?m)^\\h*+(?:\\d++[.)]|[-*\u2022\u2013](?=\\h))");
    private static final Pattern FULL_STOP = Pattern.compile("(?m)\\.\\h*+$");
    private static final Pattern SEPARATOR = Pattern.compile("[\\t,;\\v]");
    private static final Pattern SPACE = Pattern.compile("\\h");
    private static final Pattern NEVER_IN_A_WORD = Pattern.compile("[\\h\\d:=#]");
    private static final Set<String> HEADINGS =
            Set.of("word", "words", "spellings", "vocabulary", "palabra", "palabras", "wort", "wörter");

    private final Alphabet alphabet;
    private final List<String> words;
    private final Optional<String> skippedTitle;

    private WordList(Alphabet alphabet, List<String> words, Optional<String> skippedTitle) {
        this.alphabet = alphabet;
        this.words = words;
        this.skippedTitle = skippedTitle;
    }

    /**
     * Reads words that stand apart by line ends, commas, semicolons or tabs, in any order and case, with or without
     * quotes, bullets, numbers or full stops. Spaces part words only where nothing else does. A first line that starts with a
     * phrase or a heading such as "Words" is skipped as a title.
     *
     * @throws RefusedException for fewer than two words, or an entry that is not one word in this alphabet
     */
    public static WordList parse(String text, Alphabet alphabet) {
        String bare = FULL_STOP.matcher(BULLET.matcher(text).replaceAll("")).replaceAll("");
        String parted = SEPARATOR.matcher(bare.strip()).find()
                ? bare
                : SPACE.matcher(bare).replaceAll(",");
        ListText list = ListText.read(parted, ENTRY, WordList::isTitle);
        var order = new WordOrder(alphabet);
        var byKey = new TreeMap<String, String>();
        for (ListText.Item item : list.items()) {
            String word = word(list, item, order);
            // Of two spellings that differ only in an accent, the same one stays whichever came first.
            byKey.merge(order.key(word), word, BinaryOperator.maxBy(Comparator.naturalOrder()));
        }
        if (byKey.size() < 2) {
            throw new RefusedException(new Refusal.ListTooShort());
        }
        return new WordList(alphabet, List.copyOf(byKey.values()), list.title());
    }

    private static boolean isTitle(List<String> line) {
        String first = line.get(0);
        return NEVER_IN_A_WORD.matcher(first).find()
                || (line.size() == 1 && HEADINGS.contains(first.toLowerCase(Locale.ROOT)));
    }

    private static String word(ListText list, ListText.Item item, WordOrder order) {
        if (SPACE.matcher(item.text()).find()) {
            throw new RefusedException(new Refusal.ListPhrase(item.line(), item.text()));
        }
        if (item.text().length() > LONGEST_WORD) {
            throw new RefusedException(new Refusal.ListLongWord(item.line(), item.text(), LONGEST_WORD));
        }
        String word = order.spelling(item.text());
        if (!order.isWord(word)) {
            throw list.foreign(item, order.alphabet());
        }
        return word;
    }

    /** Returns the alphabet that it was read in. */
    public Alphabet alphabet() {
        return alphabet;
    }

    /** Returns its different words in lower case, in dictionary order. */
    public List<String> words() {
        return words;
    }

    /** Returns the first line, if it was taken for a title. */
    public Optional<String> skippedTitle() {
        return skippedTitle;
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
