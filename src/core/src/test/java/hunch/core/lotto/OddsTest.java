package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
    @Test
    void sixOfThirtyNine() {
        var odds = new Odds(Lottery.CLASSIC);
        assertThat(IntStream.rangeClosed(0, 6).map(score -> odds.ways(score).intValueExact()))
                .containsExactly(1_107_568, 1_424_016, 613_800, 109_120, 7_920, 198, 1);
        assertThat(odds.total()).isEqualTo(3_262_623);
    }

    @ParameterizedTest
    @CsvSource({"3, 56.66", "4, 1032.40", "5, 54200.84", "6, 13983816.00"})
    void sixOfFortyNine(int score, BigDecimal oneIn) {
        assertThat(new Odds(new Lottery(6, 1, 49, false)).oneIn(score)).contains(oneIn);
    }

    @Test
    void theLargestLotteryIsExact() {
        assertThat(new Odds(new Lottery(20, 1, 100, false)).total()).isEqualTo("535983370403809682970");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void smallLotteriesMatchFullEnumeration(boolean repeats) {
        for (int pool = 1; pool <= 6; pool++) {
            for (int picks = 1; picks <= pool; picks++) {
                long[] ways = new long[picks + 1];
                enumerate(new Lottery(picks, 1, pool, repeats), List.of(), ways);
                var odds = new Odds(new Lottery(picks, 1, pool, repeats));
                assertThat(odds.total()).isEqualTo(Arrays.stream(ways).sum());
                for (int score = 0; score <= picks; score++) {
                    assertThat(odds.ways(score)).isEqualTo(ways[score]);
                    assertThat(odds.oneIn(score).isEmpty()).isEqualTo(ways[score] == 0);
                }
            }
        }
    }

    private static void enumerate(Lottery lottery, List<Integer> drawn, long[] ways) {
        if (drawn.size() == lottery.picks()) {
            ways[
                    (int) drawn.stream()
                            .distinct()
                            .filter(ball -> ball <= lottery.picks())
                            .count()]++;
            return;
        }
        int lowest = lottery.repeats() || drawn.isEmpty() ? 1 : drawn.get(drawn.size() - 1) + 1;
        for (int ball = lowest; ball <= lottery.to(); ball++) {
            enumerate(lottery, Stream.concat(drawn.stream(), Stream.of(ball)).toList(), ways);
        }
    }
}
