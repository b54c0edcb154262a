package hunch.core.guess;

import hunch.core.input.Reason;
import hunch.core.input.RefusedException;

/**
 * The rules of a Number or Letter round.
 *
 * @param scale the values
 * @param guesses how many guesses are allowed
 * @param host who answers
 */
public record Rules(Scale scale, int guesses, Host host) {
    /** The lowest number of the classic game. */
    public static final int CLASSIC_FROM = 1;

    /** The highest number of the classic game. */
    public static final int CLASSIC_TO = 20;

    /** The guesses allowed in both classic games. */
    public static final int CLASSIC_GUESSES = 5;

    /** The most guesses that any rules allow. */
    public static final int MAX_GUESSES = 30;

    /** The most values that the Liar plays with. */
    public static final int MAX_LIAR_SIZE = 100;

    /** Throws {@link RefusedException} for impossible rules. */
    public Rules {
        if (guesses < 1 || guesses > MAX_GUESSES) {
            throw new RefusedException(Reason.GUESS_COUNT, MAX_GUESSES);
        }
        if (host == Host.LIAR && scale.size() > MAX_LIAR_SIZE) {
            throw new RefusedException(Reason.RANGE_TOO_WIDE_FOR_LIAR, MAX_LIAR_SIZE);
        }
    }

    /** Returns a game's classic rules: 1 to 20 or a to z, five guesses, the fair host. */
    public static Rules classic(Scale.Kind kind) {
        Scale scale = switch (kind) {
            case NUMBER -> new Scale.Numbers(CLASSIC_FROM, CLASSIC_TO);
            case LETTER -> Scale.LETTERS;
        };
        return new Rules(scale, CLASSIC_GUESSES, Host.FAIR);
    }
}
