package hunch.app.model;

import org.jspecify.annotations.Nullable;

/** The history could not be read. The player has been told why, and must not be shown an empty one in its place. */
public final class UnreadableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnreadableException(@Nullable Exception cause) {
        super(cause);
    }
}
