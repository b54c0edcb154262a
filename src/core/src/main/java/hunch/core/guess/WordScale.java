package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Words in dictionary order. Every word that may be guessed has a position, and only some are {@link #secrets()}. The
 * dictionary is not read until a size, a secret or a word is asked for. Immutable.
 */
public final class WordScale implements Scale {
    /**
     * The edition of the dictionary and of word order in which new rounds are played. Codes and saved rounds count
     * positions in theirs, so every earlier edition stays as it was.
     */
    public static final int EDITION = 1;

    /** The English dictionary, with its everyday words as the secrets. */
    public static final WordScale BUILT_IN = new WordScale(null, EDITION);

    private final @Nullable WordList list;
    private final WordOrder order;
    // Two threads may each build it, and will build the same.
    private volatile @Nullable Vocabulary vocabulary;

    private WordScale(@Nullable WordList list, int edition) {
        if (edition < 0 || edition > EDITION) {
            throw new IllegalArgumentException("No edition " + edition);
        }
        this.list = list;
        order = new WordOrder(list == null ? Alphabet.EN : list.alphabet(), edition);
    }

    /** Returns the scale whose secrets are a list's words. In English, the dictionary's may be guessed too. */
    public static WordScale of(WordList list) {
        return new WordScale(list, EDITION);
    }

    /** Returns the same secrets in an edition from 0 to {@link #EDITION}. */
    public WordScale inEdition(int edition) {
        return edition == edition() ? this : new WordScale(list, edition);
    }

    public int edition() {
        return order.edition();
    }

    /** Returns the player's own list, if the secrets come from one. */
    public Optional<WordList> ownList() {
        return Optional.ofNullable(list);
    }

    @Override
    public Kind kind() {
        return Kind.WORD;
    }

    @Override
    public int size() {
        return vocabulary().size();
    }

    @Override
    public Secrets secrets() {
        return vocabulary().secrets();
    }

    @Override
    public Alphabet alphabet() {
        return order.alphabet();
    }

    @Override
    public String label(int position) {
        return vocabulary().word(position);
    }

    @Override
    public String label(int position, Locale locale) {
        return label(position);
    }

    @Override
    public int parse(String text) {
        String word = order.spelling(text);
        Alphabet alphabet = alphabet();
        if (!order.isWord(word)) {
            throw new RefusedException(
                    new Refusal.NotAWord(Typed.clean(text), alphabet.letter(0), alphabet.letter(alphabet.size() - 1)));
        }
        List<Integer> matches = matches(word);
        if (matches.size() > 1) {
            throw new RefusedException(new Refusal.NotOnList(word, label(matches.get(0)), label(matches.get(1))));
        }
        if (matches.isEmpty()) {
            throw unknown(word);
        }
        return matches.get(0);
    }

    /**
     * Returns the letters that every word in a gap starts with, as far as the words just outside it show. A player can
     * work them out from the guesses, so they give nothing away.
     */
    public String sharedStart(Span gap) {
        String below = gap.first() == 0 ? alphabet().letter(0) : order.letters(label(gap.first() - 1));
        String above = gap.last() == size() - 1
                ? alphabet().letter(alphabet().size() - 1)
                : order.letters(label(gap.last() + 1));
        int shared = 0;
        while (shared < Math.min(below.length(), above.length()) && below.charAt(shared) == above.charAt(shared)) {
            shared++;
        }
        return below.substring(0, shared);
    }

    /**
     * Returns whether typed letters could begin a word in a gap, going only by the order of the words just outside it.
     * Text that is not letters begins nothing.
     *
     * @throws RefusedException if the text is empty or too long
     */
    public boolean mayStartWith(Span gap, String typed) {
        String start = order.spelling(typed);
        if (!order.isWord(start)) {
            return false;
        }
        String key = order.keyWithoutAccents(start);
        return (gap.first() == 0 || keyAt(gap.first() - 1).compareTo(key + Character.MAX_VALUE) < 0)
                && (gap.last() == size() - 1 || key.compareTo(keyAt(gap.last() + 1)) < 0);
    }

    /** Returns the word with exactly this spelling, or else all that it may stand for. */
    private List<Integer> matches(String typed) {
        String key = order.keyWithoutAccents(typed);
        var matches = new ArrayList<Integer>();
        for (int at = place(typed);
                at < size() && order.keyWithoutAccents(label(at)).equals(key);
                at++) {
            if (label(at).equals(typed)) {
                return List.of(at);
            }
            if (order.mayStandFor(typed, label(at))) {
                matches.add(at);
            }
        }
        return matches;
    }

    private int place(String word) {
        return WordOrder.before(order.keyWithoutAccents(word), size(), this::keyAt);
    }

    private RefusedException unknown(String word) {
        int place = place(word);
        List<String> near = nearest(place);
        if (alphabet() != Alphabet.EN) {
            return new RefusedException(new Refusal.NotOnList(word, near.get(0), near.get(1)));
        }
        // An everyday word is the likeliest to have been meant, and then one that starts the same way.
        return Typos.of(word, alphabet()).stream()
                .flatMap(typo -> matches(typo).stream())
                .filter(vocabulary()::isFamiliar)
                .min(Comparator.comparing((Integer at) -> !secrets().contains(at))
                        .thenComparing(at -> Math.abs(at - place)))
                .map(meant ->
                        new RefusedException(new Refusal.MisspelledWord(word, near.get(0), near.get(1), label(meant))))
                .orElseGet(() -> new RefusedException(new Refusal.UnknownWord(word, near.get(0), near.get(1))));
    }

    // One familiar word from each side, or two from one side at an end of the dictionary.
    private List<String> nearest(int position) {
        List<Integer> below = familiar(IntStream.iterate(position - 1, at -> at >= 0, at -> at - 1));
        List<Integer> above = familiar(IntStream.range(position, size()));
        List<Integer> two = below.isEmpty() ? above : above.isEmpty() ? below : List.of(below.get(0), above.get(0));
        return two.stream().sorted().map(this::label).toList();
    }

    private List<Integer> familiar(IntStream positions) {
        return positions.filter(vocabulary()::isFamiliar).limit(2).boxed().toList();
    }

    private String keyAt(int position) {
        return order.key(label(position));
    }

    private Vocabulary vocabulary() {
        Vocabulary words = vocabulary;
        if (words == null) {
            words = list == null ? Lexicon.english(edition()) : Vocabulary.of(list, order);
            vocabulary = words;
        }
        return words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WordScale scale && edition() == scale.edition() && Objects.equals(list, scale.list);
    }

    @Override
    public int hashCode() {
        return Objects.hash(list, edition());
    }

    @Override
    public String toString() {
        return list == null ? "Words" : list.toString();
    }
}
