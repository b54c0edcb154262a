package hunch.app.cli;

import hunch.app.service.launch.FrontEnd;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hunch yours}: the player thinks of the number. */
final class YoursCommand extends GameCommand {
    @Mixin
    private final RangeOptions range = new RangeOptions();

    @Option(names = "--lie", arity = "0", descriptionKey = "cli.flag.lie", order = 20)
    private boolean lie;

    @Override
    String about() {
        return "cli.about.yours";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        Scale.Numbers numbers = range.numbers();
        if (lie && numbers.size() > Rules.MAX_LIAR_SIZE) {
            throw new UsageException(context.messages().text("cli.lieTooWide", Rules.MAX_LIAR_SIZE));
        }
        return front -> front.yours(numbers, lie);
    }
}
