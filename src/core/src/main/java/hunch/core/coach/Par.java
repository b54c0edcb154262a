package hunch.core.coach;

import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import java.util.OptionalInt;

/** The number of guesses that a Word round is counted against. */
public final class Par {
    /** What perfect halving needs at worst on the built-in list. A constant, so that showing it reads no dictionary. */
    public static final int WORD = 12;

    private Par() {}

    /** Returns the par of these rules, which only the built-in word list has. */
    public static OptionalInt of(Rules rules) {
        return rules.scale() instanceof WordScale words && words.ownList().isEmpty()
                ? OptionalInt.of(WORD)
                : OptionalInt.empty();
    }
}
