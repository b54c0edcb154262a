package hunch.app.cli;

import hunch.app.console.ConsoleGames;
import hunch.app.play.FrontEnd;
import hunch.app.play.Launch;
import hunch.app.play.Play;
import hunch.app.play.TextFileException;
import hunch.app.text.Words;
import hunch.core.guess.Alphabet;
import java.nio.file.Path;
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
                dataFolder(context.words()),
                seed(),
                player.name(),
                language().orElse(null),
                letters == null ? null : SystemText.requireWhole(letters, context.words()),
                opening(context));
    }

    @Override
    final int run(Context context) {
        Words words = context.words();
        if (review() && !console) {
            throw new UsageException(words.text("cli.reviewNeedsConsole"));
        }
        Launch launch = launch(context);
        if (!console) {
            return context.window().getAsInt();
        }
        Play play = context.open(launch);
        if (launch.letters() != null) {
            try {
                play.letters().open(launch.letters(), alphabet(context)).ifPresent(context::titleSkipped);
            } catch (TextFileException refused) {
                throw new UsageException(words.problems().of(refused));
            }
        }
        new ConsoleGames(context.terminal(), words, play, launch, review()).run();
        play.close().join();
        return Context.OK;
    }
}
