package hunch.core.guess;

import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Dictionary order in one alphabet: letter by letter, with apostrophes and hyphens only breaking ties. */
record WordOrder(Alphabet alphabet) {
    private static final Pattern JOINER = Pattern.compile("(?<=[^'-])['-](?=[^'-])");

    /** Returns typed text as the word is shown. */
    String spelling(String typed) {
        return alphabet.spelling(typed).replace('\u2019', '\'').replace('\u02bc', '\'');
    }

    boolean isWord(String spelling) {
        return alphabet.spells(unjoined(spelling));
    }

    static String unjoined(String spelling) {
        return hasJoiner(spelling) ? JOINER.matcher(spelling).replaceAll("") : spelling;
    }

    /** Returns a word's letters, without accents or joiners. */
    String letters(String word) {
        return alphabet.plain(unjoined(word));
    }

    /** Returns text that sorts as the word does. A word of the English dictionary is its own key. */
    String key(String word) {
        String letters = letters(word);
        char[] ranks = new char[letters.length()];
        for (int index = 0; index < ranks.length; index++) {
            ranks[index] = (char) ('a' + alphabet.letters().indexOf(letters.charAt(index)));
        }
        return new String(ranks) + (hasJoiner(word) ? " " + alphabet.plain(word) : "");
    }

    /** Returns what the word would be with one letter dropped, added or changed, or with two neighbours swapped. */
    Stream<String> slips(String word) {
        if (word.length() > WordList.LONGEST_WORD) {
            return Stream.empty();
        }
        Stream.Builder<String> slips = Stream.builder();
        for (int at = 0; at <= word.length(); at++) {
            String head = word.substring(0, at);
            String rest = word.substring(Math.min(at + 1, word.length()));
            slips.add(head + rest);
            for (int letter = 0; letter < alphabet.size(); letter++) {
                slips.add(head + alphabet.letter(letter) + rest)
                        .add(head + alphabet.letter(letter) + word.substring(at));
            }
            if (!rest.isEmpty()) {
                slips.add(head + rest.charAt(0) + word.charAt(at) + rest.substring(1));
            }
        }
        return slips.build();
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
