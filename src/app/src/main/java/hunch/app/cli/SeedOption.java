package hunch.app.cli;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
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

    RandomGenerator random() {
        return seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    }
}
