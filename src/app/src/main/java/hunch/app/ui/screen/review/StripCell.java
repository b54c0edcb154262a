package hunch.app.ui.screen.review;

/**
 * A piece of a {@link Strip}: one value, or a run of values that stand alike.
 *
 * @param weight its share of the width
 * @param text left out where there is no room for it
 */
public record StripCell(Tone tone, int weight, String text) {
    /** How a value stands. */
    public enum Tone {
        GUESS,
        /** Left by "too high". */
        BELOW,
        /** Left by "too low". */
        ABOVE,
        /** Left, but more than the guesses in hand can search, where a better guess would leave none such. */
        EXTRA,
        /** The same where no win was sure, so that any guess would leave some. */
        FAR,
        OPEN,
        DOUBTED,
        OUT
    }
}
