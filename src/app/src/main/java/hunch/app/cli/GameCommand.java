package hunch.app.cli;

import hunch.app.console.ConsoleGames;
import hunch.app.messages.Messages;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.lists.TextFileException;
import hunch.core.guess.Alphabet;
import java.nio.file.Path;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that is played, in the window or in the terminal. */
abstract class GameCommand extends Command {
    @Option(names = "--console", arity = "0", descriptionKey = "cli.flag.console", order = 50)
    private boolean console;

    @Mixin
    private final PlayerOption player = new PlayerOption();

    /** Checks the command's own words and options, and says what they open. */
    abstract Consumer<FrontEnd> opening(Context context);

    @Nullable
    Long seed() {
        return null;
    }

    @Nullable
    Path letters() {
        return null;
    }

    /** The alphabet that those letters are in. */
    Alphabet alphabet(Context context) {
        return Alphabet.EN;
    }

    boolean review() {
        return false;
    }

    final Launch launch(Context context) {
        Path letters = letters();
        return new Launch(
                dataFolder(context.messages()),
                seed(),
                player.name(),
                language().orElse(null),
                letters == null ? null : SystemText.requireWhole(letters, context.messages()),
                opening(context));
    }

    @Override
    final int run(Context context) {
        Messages messages = context.messages();
        if (review() && !console) {
            throw new UsageException(messages.text("cli.reviewNeedsConsole"));
        }
        Launch launch = launch(context);
        if (!console) {
            return context.window().test(launch)
                    ? Context.OK
                    : context.fail(Context.FAILED, messages.text("cli.noDisplay"));
        }
        AppServices services = context.open(launch);
        try {
            if (launch.letters() != null) {
                context.reportSkipped(services.letters()
                        .open(launch.letters(), alphabet(context))
                        .join());
            }
            new ConsoleGames(context.terminal(), messages, services, launch, review()).run();
        } catch (CompletionException failure) {
            throw new UsageException(messages.problems().of(TextFileException.causing(failure)));
        }
        services.close().join();
        return Context.OK;
    }
}
