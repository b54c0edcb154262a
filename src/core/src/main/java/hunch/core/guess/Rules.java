package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Optional;

/** The rules of a round of Number, Letter or Word: the values, how many guesses are allowed, and who answers. */
public record Rules(Scale scale, int guesses, Host host) {
    public static final int CLASSIC_FROM = 1;
    public static final int CLASSIC_TO = 20;
    public static final int CLASSIC_GUESSES = 5;
    public static final int CLASSIC_WORD_GUESSES = 20;
    public static final int MAX_GUESSES = 30;

    /** The most values that the Liar plays with. */
    public static final int MAX_LIAR_SIZE = 100;

    /** Throws {@link RefusedException} for impossible rules. */
    public Rules {
        if (guesses < 1 || guesses > MAX_GUESSES) {
            throw new RefusedException(new Refusal.GuessCount(MAX_GUESSES));
        }
        if (host == Host.LIAR && scale instanceof WordScale) {
            throw new RefusedException(new Refusal.NoLiarInWord());
        }
        if (host == Host.LIAR && scale.size() > MAX_LIAR_SIZE) {
            throw new RefusedException(new Refusal.RangeTooWideForLiar(MAX_LIAR_SIZE));
        }
    }

    /** Returns the player's own word list, if the secrets come from one. */
    public Optional<WordList> ownList() {
        return scale instanceof WordScale words ? words.ownList() : Optional.empty();
    }

    /** Returns these rules as a new round would have them. Only Word has editions. */
    public Rules inCurrentEdition() {
        return scale instanceof WordScale words ? new Rules(words.inEdition(WordScale.EDITION), guesses, host) : this;
    }

    /** Returns a game's classic rules: the fair host, and 1 to 20, a to z or the built-in words. */
    public static Rules classic(Scale.Kind kind) {
        return switch (kind) {
            case NUMBER -> new Rules(new Scale.Numbers(CLASSIC_FROM, CLASSIC_TO), CLASSIC_GUESSES, Host.FAIR);
            case LETTER -> new Rules(Scale.LETTERS, CLASSIC_GUESSES, Host.FAIR);
            case WORD -> new Rules(WordScale.BUILT_IN, CLASSIC_WORD_GUESSES, Host.FAIR);
        };
    }
}
