package hunch.app.model;

/** How a round or draw came about. */
public enum Origin {
    FRESH,
    /** The first attempt at a code. */
    CODE,
    /** The first attempt at a challenge, started on its own day. */
    DAILY,
    /** The first attempt at an earlier day's challenge. */
    LATE_DAILY,
    /** A later attempt at a code or a challenge. */
    REPLAY,
    RETRY,
    SEEDED;

    /** Whether it goes into the statistics: only where the player could not have known the answer. */
    public boolean counts() {
        return this != REPLAY && this != RETRY && this != SEEDED;
    }
}
