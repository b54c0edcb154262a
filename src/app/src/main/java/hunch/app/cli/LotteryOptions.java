package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.core.lotto.Lottery;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The rules of a lottery. What is not given is as in the classic one. */
final class LotteryOptions {
    @Mixin
    private final RangeOptions range = new RangeOptions();

    @Option(names = "--picks", paramLabel = "N", descriptionKey = "cli.flag.picks", order = 5)
    private @Nullable Integer picks;

    @Option(names = "--repeats", arity = "0", descriptionKey = "cli.flag.repeats", order = 20)
    private boolean repeats;

    @Option(names = "--extra-picks", paramLabel = "N", descriptionKey = "cli.flag.extraPicks", order = 21)
    private @Nullable Integer extraPicks;

    @Option(names = "--extra-to", paramLabel = "N", descriptionKey = "cli.flag.extraTo", order = 22)
    private @Nullable Integer extraTo;

    @Option(names = "--bonus", arity = "0", descriptionKey = "cli.flag.bonus", order = 23)
    private boolean bonus;

    /** Empty if no rule was given. */
    Optional<Lottery> lottery(Messages messages) {
        if ((extraPicks == null) != (extraTo == null)) {
            throw new UsageException(messages.text("cli.secondDrumNeedsBoth"));
        }
        if (!range.given() && picks == null && !repeats && extraPicks == null && !bonus) {
            return Optional.empty();
        }
        Lottery classic = Lottery.CLASSIC;
        return Optional.of(withExtras(new Lottery(
                Objects.requireNonNullElse(picks, classic.picks()),
                range.fromOr(classic.from()),
                range.toOr(classic.to()),
                repeats)));
    }

    private Lottery withExtras(Lottery plain) {
        Lottery drums = extraPicks == null || extraTo == null ? plain : plain.withSecondDrum(extraPicks, extraTo);
        return bonus ? drums.withBonus() : drums;
    }
}
