package hunch.app.model;

import org.jspecify.annotations.Nullable;

/** A file that cannot be brought in as a player. */
public final class PlayerFileException extends Exception {
    private static final long serialVersionUID = 1;

    /** What is wrong with it. */
    public enum Fault {
        UNREADABLE,
        TOO_LARGE,
        NOT_A_PLAYER,
        NEWER
    }

    private final Fault fault;

    public PlayerFileException(Fault fault, @Nullable Exception cause) {
        super(fault.name(), cause);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
