package hunch.app.cli;

import hunch.core.challenge.PlayerName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whose games are meant. */
final class PlayerOption {
    @Option(names = "--player", paramLabel = "NAME", descriptionKey = "cli.flag.player", order = 60)
    private @Nullable PlayerName name;

    @Nullable
    String name() {
        return name == null ? null : name.text();
    }
}
