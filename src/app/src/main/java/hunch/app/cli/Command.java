package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.model.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** One thing that the command line can ask for. picocli fills in the annotated fields, and then it is run. */
abstract class Command {
    @Option(names = "--language", paramLabel = "LANG", descriptionKey = "cli.flag.language", order = 90)
    private @Nullable Language language;

    @Option(names = "--data-dir", paramLabel = "DIR", descriptionKey = "cli.flag.dataDir", order = 91)
    private @Nullable Path dataDir;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "cli.flag.help",
            order = 98)
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            descriptionKey = "cli.flag.version",
            order = 99)
    private boolean version;

    /** Returns the exit status. A {@link UsageException} or a {@link RefusedException} ends with status 2. */
    abstract int run(Context context) throws IOException;

    /** The key of the sentence that describes it in the help. */
    abstract String about();

    final boolean wantsHelp() {
        return help;
    }

    final boolean wantsVersion() {
        return version;
    }

    final Optional<Language> language() {
        return Optional.ofNullable(language);
    }

    final Messages messages(Messages english) {
        return language == null ? english : new Messages(language, Locale.getDefault(Locale.Category.FORMAT));
    }

    final Path dataFolder(Messages messages) {
        return SystemText.dataFolder(dataDir, messages);
    }
}
