package hunch.app.cli;

import hunch.app.service.launch.DayParser;
import hunch.app.service.launch.FrontEnd;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code hunch daily [DATE]}. */
final class DailyCommand extends GameCommand {
    @Parameters(arity = "0..1", paramLabel = "DATE", descriptionKey = "cli.word.date")
    private @Nullable String date;

    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Override
    String about() {
        return "cli.about.daily";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        if (date == null) {
            return front -> front.daily(null);
        }
        context.messages()
                .problems()
                .ofDay(date, LocalDate.now(context.clock()))
                .ifPresent(problem -> {
                    throw new UsageException(problem);
                });
        LocalDate day = DayParser.parse(date).orElseThrow();
        return front -> front.daily(day);
    }

    @Override
    boolean review() {
        return review.wanted();
    }
}
