package hunch.app.model;

import java.nio.file.Path;

/** Something that the player must be told about a file in the data folder. */
public record StorageProblem(Kind kind, Path file) {
    /** For {@code SET_ASIDE} the file is the damaged one under its new name. */
    public enum Kind {
        NOT_SAVING,
        SET_ASIDE,
        NEWER
    }
}
