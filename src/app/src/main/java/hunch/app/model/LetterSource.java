package hunch.app.model;

import hunch.core.guess.LetterList;
import java.nio.file.Path;
import java.util.List;

/**
 * A list that deals Letter's secrets, and how far play has come in it.
 *
 * @param name its file's name; the full path for a {@code letterList.txt}, and empty for the built-in list
 * @param position the index of the next letter
 */
public record LetterSource(Kind kind, String name, LetterList list, int position) {
    public enum Kind {
        /** Opened in the window, or given with {@code --letters}. */
        OWN,
        /** A {@code letterList.txt} in the start folder or the data folder. */
        FOUND,
        BUILT_IN
    }

    public LetterSource {
        position = Math.floorMod(position, list.size());
    }

    public static LetterSource own(String name, LetterList list) {
        return new LetterSource(Kind.OWN, name, list, 0);
    }

    /** The name that is shown and saved with a match, which has no folders in it. */
    public String listName() {
        return kind == Kind.FOUND ? Path.of(name).getFileName().toString() : name;
    }

    public LetterSource at(int index) {
        return new LetterSource(kind, name, list, index);
    }

    /** The next letters, as positions in the alphabet. */
    public List<Integer> next(int count) {
        return list.deal(position, count);
    }
}
