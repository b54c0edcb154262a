package hunch.core.coach;

import java.util.List;

/** How somebody guesses who does not halve yet. A {@link Mistake} is about one guess, and this is about whole rounds. */
public enum GuessingStyle {
    COUNTS_UP,
    COUNTS_DOWN,
    /** Moves by one, in whichever direction the answer points. */
    COUNTS_BOTH_WAYS,
    /** Moves by the same distance, such as 5, 10, 15, until it has gone too far. */
    FIXED_STEPS,
    IGNORES_ANSWERS,
    FORGETS_DOUBTED,
    CHASES_DOUBTED,
    /** Aims at the middle and misses, or keeps to one side of it. */
    OFF_CENTRE,
    AT_RANDOM;

    /** Returns the style that describes these rounds best. */
    public static GuessingStyle of(List<Review> reviews) {
        return new StyleFinder(reviews).style();
    }
}
