package hunch.app.service.learn;

/** What a {@link GuessTask} asks for. */
public enum Goal {
    /** Find the secret, and never guess a value that is out. */
    WASTE_NONE,
    /** Find the secret, with every guess in the middle half of what is left. */
    STAY_CENTRAL,
    /** Find the secret against the hardest answers, with the win sure after every guess. */
    WIN_SURELY,
    /** One guess: the middle. */
    PICK_MIDDLE,
    /** One guess: the middle by weight. */
    PICK_BY_WEIGHT,
    /** One guess that keeps the win sure. */
    KEEP_WIN,
    /** The lowest guess that does. */
    LOWEST_SAFE,
    /** One guess whose bigger side holds as many values as the target says. */
    LEAVE_EXACTLY,
    /** A value that is the secret only if the answer to the target was the lie. */
    SUPPOSE_LIE;

    public boolean isPlayedToTheEnd() {
        return this == WASTE_NONE || this == STAY_CENTRAL || this == WIN_SURELY;
    }

    /** Whether a pick is right or wrong by what it leaves on each side. */
    public boolean isAboutSides() {
        return this != WASTE_NONE && this != SUPPOSE_LIE;
    }

    public boolean countsGuesses() {
        return this == WIN_SURELY || this == KEEP_WIN || this == LOWEST_SAFE;
    }
}
