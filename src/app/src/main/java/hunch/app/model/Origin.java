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

    /** Whether the round was given, by a code or a date, and so can be met again. */
    public boolean isChallenge() {
        return this == CODE || this == DAILY || this == LATE_DAILY || this == REPLAY;
    }

    /** Whether it goes into the statistics: only where the player could not have known the answer. */
    public boolean counts() {
        return this != REPLAY && this != RETRY && this != SEEDED;
    }
}
