package hunch.core.coach;

/** How good a guess was, given what the player knew and whatever came of it. */
public enum Grade {
    /**
     * Keeps the highest chance and needs the fewest guesses on average. Against Tricky and the Liar: needs the fewest
     * guesses in the worst case.
     */
    BEST,
    /** Gives nothing away, but is slower. */
    SOUND,
    /** Lowers the chance. Against Tricky and the Liar: gives a sure win away. */
    RISKY,
    /** Was already ruled out. */
    WASTED;

    /** Returns whether this is {@link #BEST} or {@link #SOUND}. */
    public boolean isGood() {
        return this == BEST || this == SOUND;
    }
}
