package hunch.core.challenge;

/** What became of one hand-in line in a text. */
public sealed interface Finding {
    /** Why a line earns no mark. */
    enum Fault {
        /** Its code fails its check, or is missing. */
        DAMAGED,
        /** Its code was not made under the name that stands with it. */
        RENAMED,
        /** No name near its code fits, and nor does exactly one pupil's. */
        NAMELESS,
        /** Its code belongs to none of the assignments that were looked for. */
        OTHER_ASSIGNMENT
    }

    /** Returns the line of the text on which its code ends, counted from 1. */
    int lastLine();

    /** Returns the line of the text on which it starts, counted from 1. */
    int line();

    /** A line that was replayed. */
    record Good(int line, int lastLine, HandIn handIn) implements Finding {}

    /**
     * A line that was not.
     *
     * @param text the line itself, unwrapped
     * @param name what stands before a code that has no brackets, and may be a name; otherwise empty
     */
    record Bad(int line, int lastLine, String text, String name, Fault fault) implements Finding {}
}
