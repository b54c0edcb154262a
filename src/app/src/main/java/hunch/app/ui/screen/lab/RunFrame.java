package hunch.app.ui.screen.lab;

/** One frame of a run: the experiment as far as it has got. Immutable, since the next one is worked out off the UI thread. */
interface RunFrame<F extends RunFrame<F>> {
    F next();

    /** From 0 to 1, which only the last frame reaches. */
    double progress();

    default boolean isLast() {
        return progress() >= 1;
    }

    /** Each frame adds an eighth, so that the first draws can be watched and a million still take only seconds. */
    static long grow(long draws, long total) {
        // The cap lets a stop take hold within a blink.
        return Math.min(total, draws + Math.max(1, Math.min(draws / 8, 2_000_000)));
    }
}
