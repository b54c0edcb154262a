package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.model.GuessGame;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.together.SecretRules;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code hunch hide GAME SECRET...}: prints the code of a round with that secret. */
abstract class HideCommand extends Command {
    // A draw arrives as several words.
    @Parameters(paramLabel = "SECRET", hideParamSyntax = true, descriptionKey = "cli.hide.secret")
    private final List<String> parts = new ArrayList<>();

    @Mixin
    private final SeedOption seed = new SeedOption();

    static HideCommand of(GuessGame game) {
        return new OfGuesses(game);
    }

    static HideCommand ofDetective() {
        return new OfDetective();
    }

    abstract SecretRules rules(Context context);

    @Override
    final String about() {
        return "cli.hide.about";
    }

    @Override
    final int run(Context context) {
        Messages messages = context.messages();
        SecretRules rules = rules(context);
        if (parts.isEmpty()) {
            throw new UsageException(messages.text("cli.hide.secretMissing"));
        }

        try {
            String code =
                    rules.withSecret(String.join(" ", parts), seed.random()).code();
            context.out().println(messages.text("console.code", code));
            return context.written();
        } catch (RefusedException refused) {
            if (refused.refusal() instanceof Refusal.NotOnList word) {
                throw new UsageException(messages.text(
                        "cli.hide.notASecret", ProblemMessages.quote(word.word()), word.before(), word.after()));
            }
            throw refused;
        }
    }

    private static final class OfGuesses extends HideCommand {
        private final GuessGame game;

        @Mixin
        private final RuleOptions options;

        OfGuesses(GuessGame game) {
            this.game = game;
            options = RuleOptions.of(game);
        }

        @Override
        SecretRules rules(Context context) {
            Rules rules = options.rules(context).orElseGet(game::classic);
            if (rules.host() == Host.TRICKY) {
                throw new UsageException(context.messages().text("cli.hide.tricky"));
            }
            if (!ChallengeCode.canCarry(rules)) {
                throw new RefusedException(new Refusal.ListNotInCode());
            }
            return new SecretRules.Guessing(rules);
        }
    }

    private static final class OfDetective extends HideCommand {
        @Mixin
        private final TicketOptions options = new TicketOptions();

        @Override
        SecretRules rules(Context context) {
            return new SecretRules.Tickets(options.rules(context.messages()));
        }
    }
}
