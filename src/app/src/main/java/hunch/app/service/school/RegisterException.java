package hunch.app.service.school;

import org.jspecify.annotations.Nullable;

/** A register that gives no list of names. */
public final class RegisterException extends Exception {
    private static final long serialVersionUID = 1;

    /** Why not. For {@code FILE}, the cause is the {@link DocumentException} that says more. */
    public enum Fault {
        FILE,
        NO_NAMES,
        OLD_ENCODING,
        OPEN_QUOTE,
        NAME_TOO_LONG,
        TOO_MANY_PUPILS
    }

    private final Fault fault;
    private final String entry;

    RegisterException(Fault fault, String entry, @Nullable Throwable cause) {
        super(fault + " " + entry, cause);
        this.fault = fault;
        this.entry = entry;
    }

    public Fault fault() {
        return fault;
    }

    /** The name that is at fault, or empty. */
    public String entry() {
        return entry;
    }
}
