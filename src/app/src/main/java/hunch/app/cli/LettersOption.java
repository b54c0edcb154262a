package hunch.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names a list of secret letters. */
final class LettersOption {
    @Option(names = "--letters", paramLabel = "FILE", descriptionKey = "cli.flag.letters", order = 30)
    private @Nullable Path file;

    @Nullable
    Path file() {
        return file;
    }
}
