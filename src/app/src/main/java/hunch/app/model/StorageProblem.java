package hunch.app.model;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player must be told about a file in the data folder.
 *
 * @param count how many games were {@code SALVAGED} or {@code SKIPPED}
 * @param subject the name of a {@code BAD_SETTING}, or the id of a {@code PLAYER_REMOVED}
 * @param loss what the repair of a history could not read, if anything
 */
public record StorageProblem(
        Kind kind,
        Path file,
        int count,
        String subject,
        @Nullable Loss loss) {
    /** For {@code SET_ASIDE} and {@code SALVAGED} the file is the damaged one under its new name. */
    public enum Kind {
        NOT_SAVING,
        LOCKED,
        UNREADABLE,
        SKIPPED,
        SET_ASIDE,
        SALVAGED,
        /** The history is gone, and its copy is not. */
        MISSING,
        BAD_SETTING,
        PLAYER_REMOVED,
        NEWER
    }

    /** The kinds of thing that a history holds. */
    public enum Content {
        PLAYERS,
        GAMES,
        PROGRESS,
        MARKS
    }

    /**
     * What a repair could not read.
     *
     * @param parts those that could not be read whole
     * @param restored when the copy that they were restored from was made, or null if there was none
     */
    public record Loss(Set<Content> parts, @Nullable LocalDateTime restored) {}

    public StorageProblem(Kind kind, Path file, int count, String subject) {
        this(kind, file, count, subject, null);
    }

    public StorageProblem(Kind kind, Path file, int count) {
        this(kind, file, count, "");
    }

    public StorageProblem(Kind kind, Path file) {
        this(kind, file, 0);
    }

    /** Whether games may be missing from what is read afterwards. */
    public boolean mayCostGames() {
        return kind == Kind.SKIPPED || kind == Kind.SALVAGED || loss != null;
    }
}
