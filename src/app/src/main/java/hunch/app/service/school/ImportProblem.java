package hunch.app.service.school;

import hunch.app.model.StoredNames;
import hunch.app.service.lists.TextFileException;
import hunch.core.challenge.Finding;
import java.util.Optional;

/**
 * Something that was handed in and earned no mark.
 *
 * @param source the file, or empty for pasted text
 * @param line counted from 1, or 0 if it is about the whole source
 * @param text the line, if it is about one
 */
public record ImportProblem(Cause cause, String source, int line, String text) {
    /** What was wrong: with a line, with a file, or with a folder. */
    public enum Cause {
        DAMAGED,
        RENAMED,
        NAMELESS,
        OTHER_ASSIGNMENT,
        NO_LINE,
        MISSING,
        UNREADABLE,
        TOO_LARGE,
        NOT_PLAIN_TEXT,
        ENCODED_MAIL,
        TOO_MANY_FILES
    }

    private static final int FIELDS = 4;

    static ImportProblem of(Cause cause, String source) {
        return new ImportProblem(cause, source, 0, "");
    }

    static ImportProblem of(Finding.Bad bad, String source) {
        Cause cause = switch (bad.fault()) {
            case DAMAGED -> Cause.DAMAGED;
            case RENAMED -> Cause.RENAMED;
            case NAMELESS -> Cause.NAMELESS;
            case OTHER_ASSIGNMENT -> Cause.OTHER_ASSIGNMENT;
        };
        return new ImportProblem(cause, source, bad.line(), bad.text());
    }

    static ImportProblem of(TextFileException unusable, String source) {
        Cause cause = switch (unusable.fault()) {
            case MISSING -> Cause.MISSING;
            case TOO_LARGE -> Cause.TOO_LARGE;
            case NOT_PLAIN_TEXT -> Cause.NOT_PLAIN_TEXT;
            case FOLDER, UNREADABLE, CONTENT -> Cause.UNREADABLE;
        };
        return of(cause, source);
    }

    /** As one line of the shelf. */
    String saved() {
        return String.join("\t", StoredNames.name(cause), source.replaceAll("\\s", " "), String.valueOf(line), text);
    }

    static Optional<ImportProblem> load(String saved) {
        String[] fields = saved.split("\t", FIELDS);
        try {
            return Optional.of(new ImportProblem(
                    StoredNames.constant(Cause.class, fields[0]), fields[1], Integer.parseInt(fields[2]), fields[3]));
        } catch (IllegalArgumentException | IndexOutOfBoundsException notAsSaved) {
            return Optional.empty();
        }
    }
}
