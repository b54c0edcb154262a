package hunch.app.cli;

import hunch.app.messages.DeductionMessages;
import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rules of a round of Detective. */
final class TicketOptions {
    @Option(names = "--picks", paramLabel = "N", descriptionKey = "cli.detective.picks", order = 5)
    private @Nullable Integer picks;

    @Option(names = "--to", paramLabel = "N", descriptionKey = "cli.flag.to", order = 11)
    private @Nullable Integer to;

    @Option(names = "--guesses", paramLabel = "N", descriptionKey = "cli.detective.guesses", order = 20)
    private @Nullable Integer guesses;

    boolean given() {
        return picks != null || to != null || guesses != null;
    }

    TicketRules rules(Messages messages) {
        DrawSize size = DrawSize.forRound(
                        Objects.requireNonNullElse(picks, DrawSize.DEFAULT.picks()),
                        Objects.requireNonNullElse(to, DrawSize.DEFAULT.pool()))
                .orElseThrow(() -> new UsageException(messages.text("cli.detective.noSuchSize", sizes(messages))));
        return new TicketRules(size, Objects.requireNonNullElse(guesses, size.tickets()));
    }

    private static String sizes(Messages messages) {
        return DeductionMessages.list(
                messages,
                DrawSize.forRounds().stream()
                        .map(new DetectiveMessages(messages)::size)
                        .toList());
    }
}
