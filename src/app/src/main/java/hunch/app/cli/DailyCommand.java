package hunch.app.cli;

import hunch.app.model.DailyKind;
import hunch.app.service.launch.DayParser;
import hunch.app.service.launch.FrontEnd;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hunch daily [DATE] [--game GAME]}. */
final class DailyCommand extends GameCommand {
    @Parameters(arity = "0..1", paramLabel = "DATE", descriptionKey = "cli.word.date")
    private @Nullable String date;

    @Option(names = "--game", paramLabel = "GAME", descriptionKey = "cli.flag.dailyGame", order = 10)
    private DailyKind game = DailyKind.LIAR;

    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Override
    String about() {
        return "cli.about.daily";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        if (date == null) {
            return front -> front.daily(game, null);
        }
        context.messages()
                .problems()
                .ofDay(date, LocalDate.now(context.clock().get()))
                .ifPresent(problem -> {
                    throw new UsageException(problem);
                });
        LocalDate day = DayParser.parse(date).orElseThrow();
        return front -> front.daily(game, day);
    }

    @Override
    boolean review() {
        return review.wanted();
    }
}
