package hunch.core.guess;

/**
 * A run of positions.
 *
 * @param first the lowest
 * @param last the highest
 */
public record Span(int first, int last) {
    /** Returns how many positions it covers. */
    public int size() {
        return last - first + 1;
    }

    /** Returns whether it covers this position. */
    public boolean contains(int position) {
        return first <= position && position <= last;
    }
}
