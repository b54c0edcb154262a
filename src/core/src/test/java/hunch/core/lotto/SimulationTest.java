package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.chance.SplitMix;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private static final Lottery SMALL = new Lottery(4, 11, 22, false);
    private final Simulation simulation = new Simulation(Ticket.parse(SMALL, "11 14 15 22"), 9);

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

    @Test
    void aReleasedSeedKeepsItsCountsAndItsDraws() {
        assertThat(counts(Lottery.CLASSIC, "1 2 3 4 5 6"))
                .containsExactly(340579L, 435760L, 187724L, 33489L, 2390L, 57L, 1L);
        assertThat(counts(new Lottery(4, 11, 22, true), "11 14 15 22"))
                .containsExactly(198121L, 474732L, 282083L, 43958L, 1106L);
        assertThat(Ticket.parse(Lottery.CLASSIC, "1 2 3 4 5 6")
                        .play(new SplittableRandom(42))
                        .balls())
                .containsExactly(35, 10, 23, 31, 27, 26);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void scoresFollowTheOddsInEveryKindOfLottery(Lottery lottery) {
        Tally tally = new Simulation(ticket(lottery), 5).play(Tally.empty(lottery), 200_000);
        var odds = new Odds(lottery);
        ChiSquared.assertFits(
                tally.counts().stream().mapToLong(Long::longValue).toArray(),
                rank -> odds.chance(lottery.scores().get(rank)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theCountsAreThoseOfTheBallsThatTheGameWouldDraw(Lottery lottery) {
        assertScoredAsDrawn(ticket(lottery), 11);
    }

    @ParameterizedTest
    @ValueSource(longs = {19_864, 21_325})
    void aBallThatIsDrawnAgainMovesTheWholeSeriesAlong(long seedWithEarlySurplusBits) {
        assertScoredAsDrawn(ticket(new Lottery(10, 0, 99, false)), seedWithEarlySurplusBits);
    }

    @Test
    void aSingleDrawIsTheOneThatWasCounted() {
        for (long index : new long[] {0, 1, 16_383, 16_384, 16_390}) {
            Tally before = simulation.play(Tally.empty(SMALL), index);
            int score = simulation.draw(index).result().matches();
            assertThat(simulation.play(before, 1).counts().get(score))
                    .isEqualTo(before.counts().get(score) + 1);
        }
    }

    @Test
    void twoTicketsMeetTheSameDraws() {
        assertThat(new Simulation(Ticket.parse(SMALL, "11 12 13 14"), 9)
                        .draw(70)
                        .balls())
                .isEqualTo(simulation.draw(70).balls());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aRunUntilTheJackpotEndsOnIt(Lottery lottery) {
        var run = new Simulation(ticket(lottery), 2);
        Tally won = run.playUntilJackpot(Tally.empty(lottery), 50_000);
        assertThat(run.draw(won.draws() - 1).result()).isEqualTo(lottery.jackpot());
    }

    @Test
    void aTallyAddsUpFromAnyScore() {
        var tally = new Tally(List.of(5L, 3L, 1L));
        assertThat(IntStream.range(0, 3).mapToObj(tally::atLeast)).containsExactly(9L, 4L, 1L);
    }

    static List<Lottery> kinds() {
        var plain = new Lottery(3, 5, 14, false);
        return List.of(plain, new Lottery(3, 5, 14, true), plain.withBonus(), plain.withSecondDrum(2, 6));
    }

    private static Ticket ticket(Lottery lottery) {
        return Ticket.quickPick(lottery, new SplittableRandom(4));
    }

    private static List<Long> counts(Lottery lottery, String ticket) {
        return new Simulation(Ticket.parse(lottery, ticket), 42)
                .play(Tally.empty(lottery), 1_000_000)
                .counts();
    }

    private static void assertScoredAsDrawn(Ticket ticket, long seed) {
        Life life = new Simulation(ticket, seed).life(0);
        var machine = Machine.of(ticket.lottery(), 1);
        var random = new SplittableRandom(SplitMix.at(SplitMix.at(seed, 0), 0));
        for (int draw = 0; draw < 600; draw++) {
            assertThat(life.score(draw))
                    .isEqualTo(Draw.of(ticket, machine.draw(random)).result());
        }
    }
}
