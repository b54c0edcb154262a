package hunch.app.model;

import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;

/** A word list that a player opened, and the name of its file. */
public record OwnWordList(String name, WordScale scale) {
    /** Sorts the words into the dictionary now, so that the JavaFX thread need not at the first guess. */
    public static OwnWordList of(String name, WordList list) {
        WordScale scale = WordScale.of(list);
        scale.size();
        return new OwnWordList(name, scale);
    }

    public WordList list() {
        return scale.ownList().orElseThrow();
    }
}
