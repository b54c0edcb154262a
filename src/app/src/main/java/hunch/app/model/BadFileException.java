package hunch.app.model;

import org.jspecify.annotations.Nullable;

/** A file from another machine, such as a saved player, that cannot be brought in. */
public final class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    public enum Fault {
        UNREADABLE,
        TOO_LARGE,
        TOO_SLOW,
        /** It is damaged, or no file of the kind that was asked for. */
        WRONG_KIND,
        NEWER
    }

    private final Fault fault;

    public BadFileException(Fault fault, @Nullable Exception cause) {
        super(fault.name(), cause);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
