package hunch.app.model;

import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;

/** A word list that a player opened, the name of its file, and the guesses that they play it with. */
public record OwnWordList(String name, WordScale scale, int guesses) {
    public OwnWordList {
        if (guesses < 1 || guesses > Rules.MAX_GUESSES) {
            throw new IllegalArgumentException("Guesses: " + guesses);
        }
    }

    /** Sorts the words into the dictionary now, so that the JavaFX thread need not at the first guess. */
    public static OwnWordList of(String name, WordList list) {
        WordScale scale = WordScale.of(list);
        scale.size();
        return new OwnWordList(name, scale, list.usualGuesses());
    }

    public WordList list() {
        return scale.ownList().orElseThrow();
    }

    public OwnWordList withGuesses(int count) {
        return new OwnWordList(name, scale, count);
    }

    public Rules against(Host host) {
        return new Rules(scale, guesses, host);
    }
}
