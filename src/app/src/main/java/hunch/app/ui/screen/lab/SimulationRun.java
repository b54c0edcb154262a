package hunch.app.ui.screen.lab;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One ticket against many draws.
 *
 * @param total how many draws it plays, unless it waits for the jackpot
 * @param steps the tally after each frame, the first of them empty
 * @param last the final draw, once it has been made
 */
record SimulationRun(
        Simulation simulation,
        RunLength length,
        long total,
        List<Tally> steps,
        @Nullable Draw last) implements RunFrame<SimulationRun> {

    static SimulationRun of(Simulation simulation, RunLength length) {
        Tally none = Tally.empty(simulation.ticket().lottery());
        return new SimulationRun(simulation, length, length.draws(), List.of(none), null);
    }

    /** The same run, with one more draw to play. */
    SimulationRun oneLonger() {
        return new SimulationRun(simulation, length, draws() + 1, steps, null);
    }

    Tally tally() {
        return steps.get(steps.size() - 1);
    }

    long draws() {
        return tally().draws();
    }

    @Override
    public SimulationRun next() {
        long more = RunFrame.grow(draws(), total) - draws();
        boolean waiting = length == RunLength.UNTIL_JACKPOT;
        Tally tally = waiting ? simulation.playUntilJackpot(tally(), more) : simulation.play(tally(), more);
        boolean ended = waiting ? tally.hasJackpot() : tally.draws() == total;
        return new SimulationRun(
                simulation,
                length,
                total,
                Stream.concat(steps.stream(), Stream.of(tally)).toList(),
                ended ? simulation.draw(tally.draws() - 1) : null);
    }

    /** Until the jackpot there is no known end, so it is the chance that one would have come by now. */
    @Override
    public double progress() {
        if (last != null) {
            return 1;
        }
        Lottery lottery = simulation.ticket().lottery();
        return length == RunLength.UNTIL_JACKPOT
                ? Math.min(0.99, new Odds(lottery).chanceWithin(lottery.jackpot(), draws()))
                : (double) draws() / total;
    }
}
