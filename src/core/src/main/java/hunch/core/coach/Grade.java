package hunch.core.coach;

/** How good a guess was, given what the player knew and whatever came of it. */
public enum Grade {
    /**
     * Keeps the highest chance and needs the fewest guesses on average. While the Liar may still lie: needs the fewest
     * guesses in the worst case. Among words: keeps the chance, and is in the middle third.
     */
    BEST,
    /** Gives nothing away, but is slower. */
    SOUND,
    /** Lowers the chance. While the Liar may still lie: is not Best, and leaves no sure win. */
    RISKY,
    /** Was already ruled out. */
    WASTED;

    public boolean isGood() {
        return this == BEST || this == SOUND;
    }
}
