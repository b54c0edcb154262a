package hunch.core.coach;

/** Closed forms for searching with true answers. docs/reference/coach.md derives them. */
final class Halving {
    private Halving() {}

    /** The most values among which this many guesses always find the secret. */
    static int reach(int guesses) {
        return (1 << guesses) - 1;
    }

    static int needed(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(count);
    }

    /** How many of the secrets best play finds. */
    static int found(int count, int guesses) {
        return Math.min(count, reach(guesses));
    }

    /** The fewest values that a guess must leave on each side to keep the chance to win. */
    static int safeMargin(int count, int guesses) {
        int side = reach(guesses - 1);
        return Math.max(0, Math.min(side, count - 1 - side));
    }

    /** The same, to need the fewest guesses on average too: every level of the search but the last must be full. */
    static int bestMargin(int count, int guesses) {
        int depth = Math.min(guesses, needed(count));
        return Math.max(safeMargin(count, depth), reach(depth - 1) / 2);
    }

    /** The same, where the middle can only be estimated: the middle third will do. */
    static int marginByEye(int count) {
        return count / 3;
    }

    /** The guesses that best play spends over all secrets. One that is never found counts a guess more than it had. */
    static long totalGuesses(int count, int guesses) {
        long spent = 0;
        for (int depth = 0; depth <= guesses; depth++) {
            spent += count - found(count, depth);
        }
        return spent;
    }
}
