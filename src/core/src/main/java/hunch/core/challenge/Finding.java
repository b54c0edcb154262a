package hunch.core.challenge;

/** What became of one hand-in line in a text. */
public sealed interface Finding {
    /** Why a line earns no mark. Later releases may add constants. */
    enum Fault {
        /** Its code fails its check, or is missing. */
        DAMAGED,
        /** Its code was not made under the name that stands before it. */
        RENAMED,
        /** Its code has no name in brackets before it. */
        NAMELESS,
        /** Its code belongs to another assignment. */
        OTHER_ASSIGNMENT
    }

    /**
     * A line that was replayed.
     *
     * @param handIn the pupil's rounds
     */
    record Good(HandIn handIn) implements Finding {}

    /**
     * A line that was not.
     *
     * @param line where it starts in the text, counted from 1
     * @param text the line itself, unwrapped
     * @param fault the cause
     */
    record Bad(int line, String text, Fault fault) implements Finding {}
}
