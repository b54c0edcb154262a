package hunch.app.service.lists;

import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's text file that cannot be used. */
public final class TextFileException extends Exception {
    private static final long serialVersionUID = 1;

    /** For {@code CONTENT}, the cause is the {@link RefusedException} that says what is wrong in it. */
    public enum Fault {
        MISSING,
        FOLDER,
        UNREADABLE,
        TOO_LARGE,
        NOT_PLAIN_TEXT,
        CONTENT
    }

    private final Fault fault;
    private final String file;

    TextFileException(Fault fault, Path file, @Nullable Throwable cause) {
        super(fault + " " + file, cause);
        this.fault = fault;
        this.file = Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    public Fault fault() {
        return fault;
    }

    public String file() {
        return file;
    }
}
