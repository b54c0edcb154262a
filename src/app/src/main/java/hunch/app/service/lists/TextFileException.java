package hunch.app.service.lists;

import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.concurrent.CompletionException;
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
    private final String fullPath;

    TextFileException(Fault fault, Path file, @Nullable Throwable cause) {
        this(fault, TextFile.name(file), file.toAbsolutePath().toString(), cause);
    }

    private TextFileException(Fault fault, String file, String fullPath, @Nullable Throwable cause) {
        super(fault + " " + fullPath, cause);
        this.fault = fault;
        this.file = file;
        this.fullPath = fullPath;
    }

    /** The fault behind a future's failure. Any other failure is a bug, and is thrown on. */
    public static TextFileException causing(Throwable failure) {
        if (failure.getCause() instanceof TextFileException problem) {
            return problem;
        }
        throw failure instanceof CompletionException wrapped ? wrapped : new CompletionException(failure);
    }

    TextFileException withFullPath() {
        return new TextFileException(fault, fullPath, fullPath, getCause());
    }

    public Fault fault() {
        return fault;
    }

    public String file() {
        return file;
    }
}
