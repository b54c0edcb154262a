package hunch.core.guess;

import java.util.Optional;

/** One line on each secret of the built-in word list, in English. They are read on first use, apart from the dictionary. */
public final class Meanings {
    private static final class Loaded {
        // Each line is a word, a tab and its meaning.
        static final String LINES = "\n" + DataFiles.meanings();
    }

    private Meanings() {}

    /** Returns what the word at a position means, if it is a secret of the built-in list. */
    public static Optional<String> of(Scale scale, int position) {
        if (!(scale instanceof WordScale words) || words.ownList().isPresent()) {
            return Optional.empty();
        }
        String start = "\n" + scale.label(position) + "\t";
        int at = Loaded.LINES.indexOf(start);
        return at < 0
                ? Optional.empty()
                : Optional.of(Loaded.LINES
                        .substring(at + start.length(), Loaded.LINES.indexOf('\n', at + 1))
                        .strip());
    }
}
