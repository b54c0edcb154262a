package hunch.app.play;

import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What the player asked for at launch. Each nullable part is there only if it was given.
 *
 * @param setup the round of a code
 */
public record Request(
        Command command,
        @Nullable Rules rules,
        @Nullable Lottery lottery,
        @Nullable LocalDate day,
        @Nullable Setup setup,
        @Nullable Path letters,
        @Nullable Long seed) {
    public static final Request HOME = new Request(Command.HOME, null, null, null, null, null, null);

    /** The first word of the command line; {@code HOME} when there is none. */
    public enum Command {
        HOME,
        NUMBER,
        LETTER,
        LOTTO,
        DAILY,
        CODE,
        ODDS,
        HISTORY
    }

    /** Whether a particular new game is meant, and not the one that may be waiting. */
    public boolean wantsNewGame() {
        return rules != null || letters != null || seed != null;
    }

    /** The one generator of this launch. */
    public RandomGenerator newRandom() {
        return seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    }
}
