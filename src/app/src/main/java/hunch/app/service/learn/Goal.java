package hunch.app.service.learn;

import java.util.EnumSet;

/** What a task asks for. {@link Judge} holds the player to it. */
public enum Goal {
    /** Find the secret before the guesses run out. */
    FIND,
    /** The same, and never guess a value that is out. */
    FIND_TIDILY,
    /** The same, with the win sure after every guess, so that luck does not count. */
    FIND_SURELY,
    /** The same, beside someone who counts up from the lowest value. */
    RACE,
    /** The secret is the answer to a question, and the guesses cannot run out. */
    RIDDLE,
    /** Spend every guess against Tricky, where no win is possible. */
    TRY_LUCK,
    /** Guess until the Liar's answers clash. */
    CATCH,
    /** One guess that leaves the fewest values after the worse answer. */
    HALVE,
    /** One guess that keeps the win sure. */
    KEEP_WIN,
    /** The lowest guess that does. */
    LOWEST_SAFE,
    /** One guess to which Tricky says too high. */
    HEAR_TOO_HIGH,
    /** One guess to which Tricky says too low. */
    HEAR_TOO_LOW,
    /** Point at a value that one answer speaks against. */
    POINT_AT_DOUBTED,
    /** Point at a value that two answers speak against. */
    POINT_AT_OUT,
    /** Point at the guess whose answer must be false. */
    POINT_AT_LIE;

    /** Whether the player points at a value, which spends no guess and gets no clue. */
    public boolean isPointing() {
        return this == POINT_AT_DOUBTED || this == POINT_AT_OUT || this == POINT_AT_LIE;
    }

    /** Whether it matters how many guesses are left. */
    public boolean countsGuesses() {
        return !isPointing()
                && !EnumSet.of(RIDDLE, HALVE, HEAR_TOO_HIGH, HEAR_TOO_LOW).contains(this);
    }
}
