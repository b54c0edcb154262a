package hunch.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Makes play repeatable. */
final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.flag.seed", order = 70)
    private @Nullable Long seed;

    @Nullable
    Long value() {
        return seed;
    }
}
