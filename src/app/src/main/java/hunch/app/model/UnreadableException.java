package hunch.app.model;

import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The history could not be read. The player has been told why, and must not be shown an empty one in its place. */
public final class UnreadableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnreadableException(@Nullable Exception cause) {
        super(cause);
    }

    /** For {@code exceptionally}: gives the fallback if the history is unreadable, and lets any other failure pass on. */
    public static <T> Function<Throwable, T> orElse(T fallback) {
        return failure -> {
            if (failure instanceof UnreadableException || failure.getCause() instanceof UnreadableException) {
                return fallback;
            }
            throw failure instanceof CompletionException wrapped ? wrapped : new CompletionException(failure);
        };
    }
}
