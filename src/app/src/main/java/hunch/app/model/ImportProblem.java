package hunch.app.model;

import hunch.core.challenge.NamesInText;
import hunch.core.challenge.PlayerName;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that was handed in and earned no mark.
 *
 * @param source the file, or empty for pasted text
 * @param line counted from 1, or 0 if it is about the whole source
 * @param text the line, if it is about one
 * @param assignmentId the assignment that it was probably meant for, if anything tells
 */
public record ImportProblem(
        Cause cause,
        String source,
        int line,
        String text,
        @Nullable String assignmentId) {
    /** What was wrong: with a line, with a file, or with a folder. */
    public enum Cause {
        DAMAGED,
        RENAMED,
        NAMELESS,
        OTHER_ASSIGNMENT,
        OLD_ENCODING,
        ROW_WITHOUT_LINE,
        NO_LINE,
        MISSING,
        UNREADABLE,
        TOO_LARGE,
        NOT_PLAIN_TEXT,
        BROKEN_FILE,
        NEWER_FILE,
        NOT_A_PAGE,
        DAMAGED_PAGE,
        ENCODED_MAIL,
        NESTED_ARCHIVE,
        TOO_MANY_MEMBERS,
        TOO_MUCH_TO_UNPACK,
        TOO_MANY_PROBLEMS,
        TOO_MANY_FILES
    }

    /** A problem with a whole file or folder. */
    public static ImportProblem of(Cause cause, String source) {
        return new ImportProblem(cause, source, 0, "", null);
    }

    public ImportProblem meantFor(@Nullable String id) {
        return new ImportProblem(cause, source, line, text, id);
    }

    /** The names that it may be about: in its line or, for a whole file, in its path. */
    public Set<PlayerName> names() {
        return NamesInText.inCells(text.isEmpty() ? sourceAsCells() : text);
    }

    /** The names that may stand anywhere in it. */
    public Set<PlayerName> mentions() {
        return NamesInText.inCells(text + "\t" + sourceAsCells());
    }

    private String sourceAsCells() {
        return source.replaceAll("[/\\\\_.]", "\t");
    }
}
