package hunch.app.cli;

import hunch.app.model.GuessGame;
import hunch.app.service.lists.ListFile;
import hunch.app.service.lists.TextFileException;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The rules of a guessing game. Each game adds the options that make its scale. */
abstract class RuleOptions {
    private final GuessGame game;

    @Option(names = "--guesses", paramLabel = "N", descriptionKey = "cli.flag.guesses", order = 20)
    private @Nullable Integer guesses;

    @Option(names = "--host", paramLabel = "HOST", descriptionKey = "cli.flag.host", order = 21)
    private @Nullable Host host;

    private RuleOptions(GuessGame game) {
        this.game = game;
    }

    static RuleOptions of(GuessGame game) {
        return switch (game) {
            case NUMBER -> new OfNumber();
            case LETTER -> new OfLetter();
            case WORD -> new OfWord();
        };
    }

    /** Empty if no rule was given. */
    final Optional<Rules> rules(Context context) {
        Optional<Scale> given = scale(context);
        if (given.isEmpty() && guesses == null && host == null) {
            return Optional.empty();
        }
        Scale scale = given.orElseGet(() -> game.classic().scale());
        Host opponent = Objects.requireNonNullElse(host, Host.FAIR);
        return Optional.of(guesses == null ? game.usual(scale, opponent) : new Rules(scale, guesses, opponent));
    }

    abstract Optional<Scale> scale(Context context);

    private static final class OfNumber extends RuleOptions {
        @Mixin
        private final RangeOptions range = new RangeOptions();

        OfNumber() {
            super(GuessGame.NUMBER);
        }

        @Override
        Optional<Scale> scale(Context context) {
            return range.given() ? Optional.of(range.numbers()) : Optional.empty();
        }
    }

    private static final class OfLetter extends RuleOptions {
        @Option(names = "--alphabet", paramLabel = "ID", descriptionKey = "cli.flag.alphabet", order = 10)
        private @Nullable Alphabet alphabet;

        OfLetter() {
            super(GuessGame.LETTER);
        }

        @Override
        Optional<Scale> scale(Context context) {
            return Optional.ofNullable(alphabet).map(Scale::letters);
        }
    }

    private static final class OfWord extends RuleOptions {
        @Option(names = "--words", paramLabel = "FILE", descriptionKey = "cli.flag.words", order = 10)
        private @Nullable Path file;

        @Option(names = "--alphabet", paramLabel = "ID", descriptionKey = "cli.flag.alphabet", order = 11)
        private Alphabet alphabet = Alphabet.EN;

        OfWord() {
            super(GuessGame.WORD);
        }

        @Override
        Optional<Scale> scale(Context context) {
            if (file == null && alphabet != Alphabet.EN) {
                throw new UsageException(context.messages().text("cli.alphabetNeedsWords"));
            }
            return Optional.ofNullable(file).map(list -> WordScale.of(read(list, context)));
        }

        private WordList read(Path path, Context context) {
            try {
                WordList list = ListFile.words(SystemText.requireWhole(path, context.messages()), alphabet);
                context.reportSkipped(list.skipped());
                return list;
            } catch (TextFileException refused) {
                throw new UsageException(context.messages().problems().of(refused));
            }
        }
    }
}
