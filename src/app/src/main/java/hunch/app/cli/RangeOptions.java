package hunch.app.cli;

import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The ends of a range of numbers. */
final class RangeOptions {
    @Option(names = "--from", paramLabel = "N", descriptionKey = "cli.flag.from", order = 10)
    private @Nullable Integer from;

    @Option(names = "--to", paramLabel = "N", descriptionKey = "cli.flag.to", order = 11)
    private @Nullable Integer to;

    boolean given() {
        return from != null || to != null;
    }

    int fromOr(int classic) {
        return Objects.requireNonNullElse(from, classic);
    }

    int toOr(int classic) {
        return Objects.requireNonNullElse(to, classic);
    }

    Scale.Numbers numbers() {
        return new Scale.Numbers(fromOr(Rules.CLASSIC_FROM), toOr(Rules.CLASSIC_TO));
    }
}
