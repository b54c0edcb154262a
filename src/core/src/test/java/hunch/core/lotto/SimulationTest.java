package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private static final Lottery SMALL = new Lottery(4, 11, 22, false);
    private final Simulation simulation = new Simulation(Ticket.parse(SMALL, "11 14 15 22"), 9);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void scoresFollowTheOdds(boolean repeats) {
        var lottery = new Lottery(4, 11, 22, repeats);
        Tally tally = new Simulation(Ticket.parse(lottery, "11 14 15 22"), 9).play(Tally.empty(lottery), 300_000);
        assertThat(tally.draws()).isEqualTo(300_000);
        ChiSquared.assertFits(tally.counts().stream().mapToLong(Long::longValue).toArray(), new Odds(lottery)::chance);
    }

    @Test
    void aSeedGivesTheSameCountsOnAnyNumberOfCores() {
        Set<Tally> tallies = new HashSet<>();
        for (int cores : new int[] {1, 2, 7}) {
            var pool = new ForkJoinPool(cores);
            tallies.add(pool.submit(() -> simulation.play(Tally.empty(SMALL), 200_000))
                    .join());
            pool.shutdown();
        }
        assertThat(tallies).hasSize(1);
    }

    @Test
    void stepsOfAnySizeGiveTheSameCounts() {
        Tally stepped = Tally.empty(SMALL);
        for (long step : new long[] {0, 1, 16_383, 0, 1, 40_000, 3_615}) {
            stepped = simulation.play(stepped, step);
        }
        assertThat(stepped).isEqualTo(simulation.play(Tally.empty(SMALL), 60_000));
    }

    @Test
    void stopsOnTheFirstJackpot() {
        Tally won = simulation.playUntilJackpot(Tally.empty(SMALL), 100_000);
        assertThat(won).isEqualTo(simulation.play(Tally.empty(SMALL), won.draws()));
        assertThat(won.counts().get(4)).isOne();
        assertThat(simulation
                        .playUntilJackpot(Tally.empty(SMALL), won.draws() - 1)
                        .hasJackpot())
                .isFalse();
        assertThat(simulation.playUntilJackpot(won, 100_000)).isEqualTo(won);
    }
}
