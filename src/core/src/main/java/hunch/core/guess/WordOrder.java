package hunch.core.guess;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * Dictionary order in one alphabet: letter by letter. Apostrophes and hyphens only break ties, and after them accents.
 *
 * @param edition in edition 0, Russian ё was sorted after е
 */
record WordOrder(Alphabet alphabet, int edition) {
    private static final Pattern JOINER = Pattern.compile("(?<=[^'-])['-](?=[^'-])");
    // Both sort before every letter, so that "its" and "it's" come before "itself".
    private static final char BEFORE_ACCENTS = '\t';
    private static final char BEFORE_JOINERS = ' ';

    WordOrder(Alphabet alphabet) {
        this(alphabet, WordScale.EDITION);
    }

    /** Returns typed text as the word is shown. */
    String spelling(String typed) {
        return alphabet.spelling(typed).replace('\u2019', '\'').replace('\u02bc', '\'');
    }

    boolean isWord(String spelling) {
        return alphabet.spells(withoutJoiners(spelling));
    }

    List<String> sorted(Collection<String> words) {
        var byKey = new TreeMap<String, String>();
        words.forEach(word -> byKey.put(key(word), word));
        return List.copyOf(byKey.values());
    }

    /** Returns a word's letters as they are sorted: without accents, apostrophes or hyphens. */
    String letters(String word) {
        return plain(withoutJoiners(word));
    }

    /** Returns text that sorts as the word does. A word of the English dictionary is its own key. */
    String key(String word) {
        return keyWithoutAccents(word) + (plain(word).equals(word) ? "" : BEFORE_ACCENTS + word);
    }

    /** Returns the key that words share if they differ only in accents. It sorts no later than any of them. */
    String keyWithoutAccents(String word) {
        String letters = letters(word);
        char[] ranks = new char[letters.length()];
        for (int index = 0; index < ranks.length; index++) {
            ranks[index] = (char) ('a' + alphabet.letters().indexOf(letters.charAt(index)));
        }
        return new String(ranks) + (hasJoiner(word) ? BEFORE_JOINERS + plain(word) : "");
    }

    /** Returns whether one spelling may be typed for another. Accents may be left off, but German umlauts may not. */
    boolean mayStandFor(String typed, String word) {
        return alphabet == Alphabet.DE
                ? withUmlautsOnly(typed).equals(withUmlautsOnly(word))
                : plain(typed).equals(plain(word));
    }

    private static String withUmlautsOnly(String german) {
        return german.replace("ß", "ss").replace('é', 'e');
    }

    private String plain(String word) {
        String plain = alphabet.plain(word);
        return alphabet == Alphabet.RU && edition > 0 ? plain.replace('ё', 'е') : plain;
    }

    static String withoutJoiners(String spelling) {
        return hasJoiner(spelling) ? JOINER.matcher(spelling).replaceAll("") : spelling;
    }

    private static boolean hasJoiner(String word) {
        return word.contains("'") || word.contains("-");
    }

    /** Returns how many of the sorted keys come before this one. */
    static int before(String key, int size, IntFunction<String> keys) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) / 2;
            if (keys.apply(middle).compareTo(key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
