package hunch.app.desktop.lab;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Flag;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An experiment on the runs that the table and the settling chart both show. */
public abstract class SharedRuns<P> extends Experiment<Run, P> {
    private static final double RAREST_JACKPOT_TO_WAIT_FOR = 1e-9;

    /** What the two have in common. */
    record Common(Apparatus apparatus, Runner<Run> runner, Choice<RunLength> length, Flag hidden) {
        static Common of(Apparatus apparatus) {
            Lottery lottery = apparatus.lottery();
            boolean inReach = new Odds(lottery).chance(lottery.jackpot()) >= RAREST_JACKPOT_TO_WAIT_FOR;
            List<RunLength> lengths = Stream.of(RunLength.values())
                    .filter(length -> inReach || length != RunLength.UNTIL_JACKPOT)
                    .toList();
            return new Common(
                    apparatus, new Runner<>(apparatus), apparatus.lengths(RunLength.MILLION, lengths), new Flag(false));
        }
    }

    private final Common common;

    SharedRuns(Common common) {
        super(common.apparatus(), common.runner());
        this.common = common;
    }

    public final Choice<RunLength> getLength() {
        return common.length();
    }

    /** On while the exact odds are kept from a class that has yet to predict. */
    public final Flag getHidden() {
        return common.hidden();
    }

    @Override
    final Optional<Run> begin() {
        return apparatus
                .simulation()
                .map(simulation -> Run.of(simulation, lottery, getLength().getValue()));
    }
}
