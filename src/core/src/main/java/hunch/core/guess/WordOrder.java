package hunch.core.guess;

import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Dictionary order in one alphabet: letter by letter, with apostrophes and hyphens only breaking ties. */
record WordOrder(Alphabet alphabet) {
    private static final Pattern APOSTROPHE = Pattern.compile("[\u2019\u02bc]");
    private static final Pattern JOINER = Pattern.compile("(?<=[^'-])['-](?=[^'-])");

    /** Returns typed text as the word is shown. */
    String spelling(String typed) {
        return APOSTROPHE.matcher(alphabet.spelling(typed)).replaceAll("'");
    }

    boolean isWord(String spelling) {
        return alphabet.spells(unjoined(spelling));
    }

    static String unjoined(String spelling) {
        return JOINER.matcher(spelling).replaceAll("");
    }

    /** Returns a word's letters, without accents or joiners. */
    String letters(String word) {
        return alphabet.plain(unjoined(word));
    }

    /** Returns text that sorts as the word does. A word of the English dictionary is its own key. */
    String key(String word) {
        String letters = letters(word);
        var key = new StringBuilder();
        letters.chars()
                .forEach(letter -> key.append((char) ('a' + alphabet.letters().indexOf(letter))));
        String joined = alphabet.plain(word);
        return joined.equals(letters) ? key.toString() : key + " " + joined;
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
