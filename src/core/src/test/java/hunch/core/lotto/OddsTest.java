package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
    @Test
    void sixOfThirtyNine() {
        var odds = new Odds(Lottery.CLASSIC);
        assertThat(IntStream.rangeClosed(0, 6)
                        .map(score -> odds.ways(new Score(score, 0)).intValueExact()))
                .containsExactly(1_107_568, 1_424_016, 613_800, 109_120, 7_920, 198, 1);
        assertThat(odds.total()).isEqualTo(3_262_623);
    }

    @ParameterizedTest
    @CsvSource({"3, 56.66", "4, 1032.40", "5, 54200.84", "6, 13983816.00"})
    void sixOfFortyNine(int score, BigDecimal oneIn) {
        assertThat(new Odds(new Lottery(6, 1, 49, false)).oneIn(new Score(score, 0)))
                .contains(oneIn);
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
                    assertThat(odds.ways(new Score(score, 0))).isEqualTo(ways[score]);
                    assertThat(odds.oneIn(new Score(score, 0)).isEmpty()).isEqualTo(ways[score] == 0);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5, 1, 292201338.00",
        "5, 0, 11688053.52",
        "4, 1, 913129.18",
        "4, 0, 36525.17",
        "3, 1, 14494.11",
        "3, 0, 579.76",
        "2, 1, 701.33",
        "1, 1, 91.98",
        "0, 1, 38.32"
    })
    void powerballHasItsPublishedOdds(int matches, int extra, BigDecimal oneIn) {
        assertThat(new Odds(Preset.POWERBALL.lottery()).oneIn(new Score(matches, extra)))
                .contains(oneIn);
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 3262623",
        "MEGA_MILLIONS, 290472336",
        "EUROMILLIONS, 139838160",
        "EUROJACKPOT, 139838160",
        "UK_LOTTO, 45057474",
        "SIX_OF_49, 13983816",
        "COIN, 2",
        "DIE, 6",
        "BLACKBOARD, 6"
    })
    void eachPresetHasItsJackpot(Preset preset, long oneIn) {
        var odds = new Odds(preset.lottery());
        assertThat(odds.total()).isEqualTo(oneIn);
        assertThat(odds.ways(preset.lottery().jackpot())).isOne();
    }

    @Test
    void fiveAndTheBonusBall() {
        var odds = new Odds(Preset.UK_LOTTO.lottery());
        assertThat(odds.oneIn(new Score(5, 1))).contains(new BigDecimal("7509579.00"));
        assertThat(odds.oneIn(new Score(6, 1))).isEmpty();
        assertThat(odds.ways(new Score(5, 0))).isEqualTo(312);
    }

    @Test
    void smallLotteriesWithExtraBallsMatchFullEnumeration() {
        for (int pool = 2; pool <= 6; pool++) {
            for (int picks = 1; picks < pool; picks++) {
                var plain = new Lottery(picks, 1, pool, false);
                assertListed(plain.withBonus());
                assertListed(plain.withSecondDrum(1, 1));
                assertListed(plain.withSecondDrum(2, 3));
                assertListed(plain.withSecondDrum(2, 5));
            }
        }
    }

    @Test
    void thisManyOrMore() {
        var odds = new Odds(Lottery.CLASSIC);
        assertThat(odds.waysAtLeast(new Score(0, 0))).isEqualTo(odds.total());
        assertThat(odds.waysAtLeast(new Score(4, 0))).isEqualTo(7_920 + 198 + 1);
        assertThat(new Odds(Preset.UK_LOTTO.lottery()).waysAtLeast(new Score(5, 1)))
                .isEqualTo(7);
    }

    @Test
    void aChanceOverManyDraws() {
        assertThat(new Odds(Preset.BLACKBOARD.lottery()).chanceWithin(new Score(2, 0), 2))
                .isCloseTo(11 / 36.0, within(1e-12));
        assertThat(new Odds(new Lottery(20, 1, 100, false)).chanceWithin(new Score(20, 0), 1000))
                .isCloseTo(1000 / 5.3598337e20, within(1e-24));
        var certain = new Odds(new Lottery(1, 1, 1, false));
        assertThat(certain.chanceWithin(new Score(1, 0), 0)).isZero();
        assertThat(certain.chanceWithin(new Score(1, 0), 3)).isOne();
    }

    @Test
    void theChanceOfOneBall() {
        assertThat(new Odds(Preset.BLACKBOARD.lottery()).chanceOfBall()).isEqualTo(0.5);
        assertThat(new Odds(new Lottery(2, 1, 4, true)).chanceOfBall()).isEqualTo(7 / 16.0);
    }

    @ParameterizedTest
    @MethodSource("hunch.core.lotto.SimulationTest#kinds")
    void theUsualGapIsTwoStandardDeviationsOfRealDraws(Lottery lottery) {
        var random = new SplittableRandom(3);
        Ticket first = Ticket.quickPick(lottery, random);
        Ticket second = Ticket.quickPick(lottery, random);
        double squares = 0;
        for (int draw = 0; draw < 10_000; draw++) {
            Draw played = first.play(random);
            Score other = Draw.of(second, played.allBalls()).result();
            squares +=
                    Math.pow(played.result().matches() + played.result().extra() - other.matches() - other.extra(), 2);
        }
        var odds = new Odds(lottery);
        assertThat(squares).isPositive();
        assertThat((double) odds.usualGap(first, second, 10_000))
                .isCloseTo(2 * Math.sqrt(squares), withinPercentage(3));
        assertThat(odds.usualGap(first, first, 10_000)).isZero();
    }

    private static void assertListed(Lottery lottery) {
        var ticket = Ticket.quickPick(lottery, new SplittableRandom(1));
        var listed = new ArrayList<Score>();
        for (List<Integer> balls : sets(lottery.picks(), lottery.to())) {
            for (List<Integer> extra : sets(lottery.extraBalls(), lottery.bonus() ? lottery.to() : lottery.extraTo())) {
                if (!lottery.bonus() || !balls.containsAll(extra)) {
                    listed.add(new Draw(ticket, balls, extra).result());
                }
            }
        }
        var odds = new Odds(lottery);
        assertThat(lottery.scores()).containsAll(listed);
        for (Score score : lottery.scores()) {
            assertThat(odds.ways(score).longValue() * listed.size())
                    .isEqualTo(
                            Collections.frequency(listed, score) * odds.total().longValue());
        }
    }

    private static List<List<Integer>> sets(int count, int pool) {
        return IntStream.range(0, 1 << pool)
                .filter(bits -> Integer.bitCount(bits) == count)
                .mapToObj(bits -> IntStream.rangeClosed(1, pool)
                        .filter(ball -> (bits >> (ball - 1) & 1) == 1)
                        .boxed()
                        .toList())
                .toList();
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
