package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.service.launch.FrontEnd;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DetectiveRules;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hunch detective}. */
final class DetectiveCommand extends GameCommand {
    @Mixin
    private final TicketOptions round = new TicketOptions();

    @Option(names = "--case", paramLabel = "LEVEL", descriptionKey = "cli.detective.case", order = 30)
    private @Nullable Integer level;

    @Mixin
    private final SeedOption seed = new SeedOption();

    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Override
    String about() {
        return "cli.about.detective";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        DetectiveRules rules = level == null ? round.rules(context.messages()) : caseLevel(level, context.messages());
        return front -> front.detective(rules);
    }

    @Override
    @Nullable
    Long seed() {
        return seed.value();
    }

    @Override
    boolean review() {
        return review.wanted();
    }

    private CaseLevel caseLevel(int number, Messages messages) {
        int levels = CaseLevel.values().length;
        if (number < 1 || number > levels) {
            throw new UsageException(messages.text("cli.detective.noSuchLevel", levels));
        }
        if (round.given()) {
            throw new UsageException(messages.text("cli.detective.caseHasItsSize"));
        }
        return CaseLevel.of(number);
    }
}
