package hunch.core.input;

import java.util.List;

/**
 * Refused input as data, for a front end to put into words.
 *
 * @param reason the cause
 * @param details strings and integers, as listed at each {@link Reason}
 */
public record Refusal(Reason reason, List<Object> details) {
    /** Copies the details. */
    public Refusal {
        details = List.copyOf(details);
    }

    /** Returns a refusal with these details. */
    public static Refusal of(Reason reason, Object... details) {
        return new Refusal(reason, List.of(details));
    }
}
