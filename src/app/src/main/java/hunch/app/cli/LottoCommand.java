package hunch.app.cli;

import hunch.app.service.launch.FrontEnd;
import hunch.core.lotto.Lottery;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** {@code hunch lotto}. */
final class LottoCommand extends GameCommand {
    @Mixin
    private final LotteryOptions options = new LotteryOptions();

    @Mixin
    private final SeedOption seed = new SeedOption();

    @Override
    String about() {
        return "cli.about.lotto";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        Lottery lottery = options.lottery(context.messages()).orElse(null);
        return front -> front.lotto(lottery);
    }

    @Override
    @Nullable
    Long seed() {
        return seed.value();
    }
}
