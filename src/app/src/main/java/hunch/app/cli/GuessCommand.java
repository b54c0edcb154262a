package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.service.launch.FrontEnd;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** {@code hunch number} and its like, one for each guessing game. */
class GuessCommand extends GameCommand {
    private final GuessGame game;

    @Mixin
    private final RuleOptions options;

    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Mixin
    private final SeedOption seed = new SeedOption();

    private GuessCommand(GuessGame game) {
        this.game = game;
        this.options = RuleOptions.of(game);
    }

    static GuessCommand of(GuessGame game) {
        return game.inMatches() ? new OfMatches(game) : new GuessCommand(game);
    }

    @Override
    String about() {
        return Messages.key("cli.about.game", game);
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        Rules rules = options.rules(context).orElse(null);
        return front -> front.guess(game, rules);
    }

    @Override
    @Nullable
    Long seed() {
        return seed.value();
    }

    @Override
    boolean review() {
        return review.wanted();
    }

    /** A match deals its secrets from a list, which is no part of its rules. */
    private static final class OfMatches extends GuessCommand {
        @Mixin
        private final LettersOption letters = new LettersOption();

        OfMatches(GuessGame game) {
            super(game);
        }

        @Override
        @Nullable
        Path letters() {
            return letters.file();
        }

        @Override
        Alphabet alphabet(Context context) {
            return super.options
                    .rules(context)
                    .map(rules -> rules.scale().alphabet())
                    .orElse(Alphabet.EN);
        }
    }
}
