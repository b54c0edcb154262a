package hunch.core.input;

import java.util.List;

/** Thrown for input that a player can put right: a bad ticket, list or code, or impossible rules. */
public final class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Refusal refusal;

    /** Refuses for a reason, with the details that it lists. */
    public RefusedException(Reason reason, Object... details) {
        super(reason + " " + List.of(details));
        refusal = Refusal.of(reason, details);
    }

    /** Returns what was wrong. */
    public Refusal refusal() {
        return refusal;
    }
}
