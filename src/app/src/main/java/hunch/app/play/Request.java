package hunch.app.play;

import hunch.app.model.GuessGame;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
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

    public static Request of(Launch launch) {
        var asked = new ArrayList<Request>(List.of(HOME));
        launch.opening().accept(new FrontEnd() {
            @Override
            public void menu() {
                ask(Command.HOME, null, null, null, null);
            }

            @Override
            public void guess(GuessGame game, @Nullable Rules rules) {
                ask(game == GuessGame.LETTER ? Command.LETTER : Command.NUMBER, rules, null, null, null);
            }

            @Override
            public void lotto(@Nullable Lottery lottery) {
                ask(Command.LOTTO, null, lottery, null, null);
            }

            @Override
            public void daily(@Nullable LocalDate day) {
                ask(Command.DAILY, null, null, day, null);
            }

            @Override
            public void code(String code) {
                ask(Command.CODE, null, null, null, ChallengeCode.parse(code));
            }

            @Override
            public void yours(Scale.Numbers range, boolean lie) {
                menu();
            }

            private void ask(
                    Command command,
                    @Nullable Rules rules,
                    @Nullable Lottery lottery,
                    @Nullable LocalDate day,
                    @Nullable Setup setup) {
                asked.set(0, new Request(command, rules, lottery, day, setup, launch.letters(), launch.seed()));
            }
        });
        return asked.get(0);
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
