package hunch.core.coach;

/**
 * An exact chance, not reduced.
 *
 * @param ways how many of the secrets still possible would be found
 * @param total how many are still possible
 */
public record Chance(int ways, int total) {
    /** Returns the nearest whole percentage, but 0 or 100 only when that is exact. */
    public int percent() {
        int rounded = (int) Math.round(100.0 * ways / total);
        return ways == 0 || ways == total ? rounded : Math.max(1, Math.min(99, rounded));
    }
}
