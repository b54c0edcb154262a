package hunch.core.guess;

import java.util.ArrayList;
import java.util.List;

/** Finds the spellings that are one typing slip away from a word. */
final class Typos {
    private Typos() {}

    /** Returns the word with one letter dropped, added or changed, or with two neighbours swapped. */
    static List<String> of(String word, Alphabet alphabet) {
        var typos = new ArrayList<String>();
        if (word.length() > WordList.LONGEST_WORD) {
            return typos;
        }
        for (int at = 0; at <= word.length(); at++) {
            String head = word.substring(0, at);
            String rest = word.substring(Math.min(at + 1, word.length()));
            typos.add(head + rest);
            for (int letter = 0; letter < alphabet.size(); letter++) {
                typos.add(head + alphabet.letter(letter) + rest);
                typos.add(head + alphabet.letter(letter) + word.substring(at));
            }
            if (!rest.isEmpty()) {
                typos.add(head + rest.charAt(0) + word.charAt(at) + rest.substring(1));
            }
        }
        return typos;
    }
}
