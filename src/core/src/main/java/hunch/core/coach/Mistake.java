package hunch.core.coach;

/** A habit that costs guesses. */
public enum Mistake {
    /** Tries the values one after another, upwards or downwards. */
    COUNTING,
    /** Guesses a value that the answers had ruled out. */
    IGNORING_ANSWERS,
    /** Guesses far from the middle of what is left. */
    OFF_CENTRE,
    /** Against the Liar, halves the open values as if the doubted ones were out. */
    FORGETTING_DOUBTED,
    /** Against the Liar, goes back to a doubted value while the open ones matter more. */
    CHASING_DOUBTED
}
