package hunch.app.model;

import java.nio.file.Path;

/**
 * Something that the player must be told about a file in the data folder.
 *
 * @param count how many games were {@code SALVAGED} or {@code SKIPPED}
 * @param setting the name of a {@code BAD_SETTING}
 */
public record StorageProblem(Kind kind, Path file, int count, String setting) {
    /** For {@code SET_ASIDE} and {@code SALVAGED} the file is the damaged one under its new name. */
    public enum Kind {
        NOT_SAVING,
        LOCKED,
        UNREADABLE,
        SKIPPED,
        SET_ASIDE,
        SALVAGED,
        BAD_SETTING,
        NEWER
    }

    public StorageProblem(Kind kind, Path file, int count) {
        this(kind, file, count, "");
    }

    public StorageProblem(Kind kind, Path file) {
        this(kind, file, 0);
    }

    /** Whether games may be missing from what is read afterwards. The settings, too, can be set aside. */
    public boolean mayCostGames() {
        return kind == Kind.SKIPPED
                || kind == Kind.SALVAGED
                || (kind == Kind.SET_ASIDE && String.valueOf(file.getFileName()).startsWith("history"));
    }
}
