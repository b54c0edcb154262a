package hunch.core.guess;

import hunch.core.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells which alphabets a list could be in, when it has letters that the chosen one lacks. */
final class AlphabetAdvice {
    private AlphabetAdvice() {}

    /** Returns the ids of the alphabets that pass a test of spelling the whole list, the likeliest first. */
    static List<String> fitting(ListEntry foreign, Predicate<Alphabet> spellsTheList) {
        // Swedish, Turkish and Spanish have some of these letters too, but mostly among others that German lacks.
        boolean looksGerman = foreign.text().chars().anyMatch(letter -> "äöüßÄÖÜẞ".indexOf(letter) >= 0);
        var ids = new ArrayList<String>();
        for (Alphabet alphabet : Alphabet.values()) {
            if (spellsTheList.test(alphabet)) {
                ids.add(looksGerman && alphabet == Alphabet.DE ? 0 : ids.size(), alphabet.id());
            }
        }
        return ids;
    }

    /** Refuses an entry, and names the alphabets that fit if there are any. */
    static Refusal refusal(ListEntry foreign, Alphabet chosen, List<String> fitting) {
        return fitting.isEmpty()
                ? new Refusal.ListCharacter(
                        foreign.line(), foreign.text(), chosen.letter(0), chosen.letter(chosen.size() - 1))
                : new Refusal.ListAlphabet(foreign.line(), foreign.text(), fitting);
    }
}
