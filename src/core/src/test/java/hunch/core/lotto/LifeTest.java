package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.Exhaustive;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifeTest {
    private static final Lottery LOTTERY = new Lottery(4, 1, 20, false);
    private final Simulation simulation = new Simulation(Ticket.parse(LOTTERY, "1 2 3 4"), 3);
    private final Life life = simulation.life(2);

    @Test
    void itsTallyGrowsToSixtyYearsOfDraws() {
        assertThat(life.tally(Life.DRAWS).draws()).isEqualTo(6240);
        assertThat(simulation.life(0).tally(500)).isEqualTo(simulation.play(Tally.empty(LOTTERY), 500));
    }

    @Test
    void theBestIsTheFirstDrawWithTheHighestScore() {
        List<Integer> scores = IntStream.range(0, 300)
                .mapToObj(draw -> life.score(draw).matches())
                .toList();
        for (int from = 0; from < 200; from += 7) {
            List<Integer> stretch = scores.subList(from, from + 9);
            assertThat(life.bestDraw(from, from + 9)).isEqualTo(from + stretch.indexOf(Collections.max(stretch)));
        }
    }

    @Test
    void theBestDrawShowsTheBallsThatMadeIt() {
        int best = life.bestDraw(0, Life.DRAWS);
        assertThat(life.draw(best)).isEqualTo(simulation.draw(2 * 16_384 + best));
        assertThat(life.draw(best).result()).isEqualTo(life.best());
    }

    @Test
    @Exhaustive
    void asManyLivesSeeTheJackpotAsTheOddsSay() {
        long lucky = IntStream.range(0, 400)
                .filter(index -> simulation.life(index).best().equals(LOTTERY.jackpot()))
                .count();
        double chance = new Odds(LOTTERY).chanceWithin(LOTTERY.jackpot(), Life.DRAWS);
        ChiSquared.assertFits(new long[] {lucky, 400 - lucky}, cell -> cell == 0 ? chance : 1 - chance);
    }
}
