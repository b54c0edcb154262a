package hunch.app.cli;

import hunch.app.service.export.OddsTable;
import hunch.core.input.Typed;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hunch odds}. */
final class OddsCommand extends Command {
    private static final int MAX_DRAWS = 2_000_000_000;

    @Mixin
    private final LotteryOptions options = new LotteryOptions();

    @Option(names = "--draws", paramLabel = "N", descriptionKey = "cli.flag.draws", converter = Draws.class, order = 30)
    private @Nullable Integer draws;

    @Mixin
    private final SeedOption seed = new SeedOption();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    String about() {
        return "cli.about.odds";
    }

    @Override
    int run(Context context) throws IOException {
        Lottery lottery = options.lottery(context.messages()).orElse(Lottery.CLASSIC);
        output.check(context.messages());
        return output.write(new OddsTable(lottery, draws == null ? null : simulate(lottery, draws)), context);
    }

    private Tally simulate(Lottery lottery, int count) {
        RandomGenerator random = seed.random();
        return new Simulation(Ticket.quickPick(lottery, random), random.nextLong()).play(Tally.empty(lottery), count);
    }

    static final class Draws implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Typed.wholeNumber(text, 0, MAX_DRAWS);
        }
    }
}
