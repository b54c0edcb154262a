package hunch.core.guess;

/** A run of positions, with both ends included. */
public record Span(int first, int last) {
    public int size() {
        return last - first + 1;
    }

    public boolean contains(int position) {
        return first <= position && position <= last;
    }
}
