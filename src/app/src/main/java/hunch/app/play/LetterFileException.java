package hunch.app.play;

import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A letter file that cannot be used. */
public final class LetterFileException extends Exception {
    private static final long serialVersionUID = 1;

    /** For {@code CONTENT}, the cause is the {@link RefusedException} that says what is wrong in it. */
    public enum Fault {
        MISSING,
        FOLDER,
        UNREADABLE,
        TOO_LARGE,
        CONTENT
    }

    private final Fault fault;
    private final String file;

    LetterFileException(Fault fault, Path file, @Nullable Exception cause) {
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
