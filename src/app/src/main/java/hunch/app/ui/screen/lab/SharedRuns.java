package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Flag;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An experiment on the runs that the table and the settling chart both show. */
public abstract class SharedRuns<P> extends Experiment<SimulationRun, P> {
    private static final double RAREST_JACKPOT_TO_WAIT_FOR = 1e-9;

    /** What the two have in common. */
    record Common(
            ExperimentContext apparatus,
            ExperimentRunner<SimulationRun> runner,
            Choice<RunLength> length,
            Flag hidden) {
        static Common of(ExperimentContext apparatus) {
            Lottery lottery = apparatus.lottery();
            boolean inReach = new Odds(lottery).chance(lottery.jackpot()) >= RAREST_JACKPOT_TO_WAIT_FOR;
            List<RunLength> lengths = Stream.of(RunLength.values())
                    .filter(length -> inReach || length != RunLength.UNTIL_JACKPOT)
                    .toList();
            return new Common(
                    apparatus,
                    new ExperimentRunner<>(apparatus),
                    apparatus.lengths(RunLength.MILLION, lengths),
                    new Flag(false));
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
    final Optional<SimulationRun> begin() {
        return apparatus
                .simulation()
                .map(simulation ->
                        SimulationRun.of(simulation, lottery, getLength().getValue()));
    }
}
