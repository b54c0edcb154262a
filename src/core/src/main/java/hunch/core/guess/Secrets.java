package hunch.core.guess;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The positions of a scale that can be the secret: every number or letter, but only some words. Immutable. */
public final class Secrets {
    private final int count;
    private final int @Nullable [] positions;

    private Secrets(int count, int @Nullable [] positions) {
        this.count = count;
        this.positions = positions;
    }

    static Secrets every(int size) {
        return new Secrets(size, null);
    }

    static Secrets at(int[] risingPositions) {
        return new Secrets(risingPositions.length, risingPositions);
    }

    public int count() {
        return count;
    }

    /** Returns the position of the secret at an index from 0 to {@code count() - 1}, in rising order. */
    public int get(int index) {
        Objects.checkIndex(index, count);
        return positions == null ? index : positions[index];
    }

    /** Returns how many secrets come before a position. For a secret, that is its index. */
    public int before(int position) {
        if (positions == null) {
            return Math.max(0, Math.min(count, position));
        }
        int found = Arrays.binarySearch(positions, position);
        return found < 0 ? -found - 1 : found;
    }

    public boolean contains(int position) {
        return before(position + 1) > before(position);
    }
}
