package hunch.core.lotto;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.input.Refusal;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuessingGameTest {
    private final GuessingGame game = new GuessingGame(6, 1, 39);

    @Test
    void keepsWhatItWasBuiltFrom() {
        assertThat(List.of(game.getNum(), game.getFromNum(), game.getToNum())).containsExactly(6, 1, 39);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyBallIsEquallyLikelyInEveryPlace(boolean unique) {
        var random = new SplittableRandom(7);
        long[][] counts = new long[6][39];
        int withRepeat = 0;
        for (int draw = 0; draw < 20_000; draw++) {
            List<Integer> numbers = game.generateNumbers(unique, random);
            withRepeat += Set.copyOf(numbers).size() < 6 ? 1 : 0;
            for (int place = 0; place < 6; place++) {
                counts[place][numbers.get(place) - 1]++;
            }
        }
        for (long[] place : counts) {
            ChiSquared.assertFits(place, ball -> 1 / 39.0);
        }
        assertThat(withRepeat == 0).isEqualTo(unique);
    }

    @Test
    void bitsThatWouldFavourABallAreDrawnAgain() {
        // 2^32 is 1 modulo 3, so exactly one input, 0, is surplus.
        PrimitiveIterator.OfLong bits = LongStream.of(0, 0xaaaa_aaabL << 32).iterator();
        assertThat(new GuessingGame(1, 1, 3).generateNumbers(true, bits::nextLong))
                .containsExactly(3);
    }

    @Test
    void aTicketNumberCountsOnceInAnyOrder() {
        assertThat(game.score(List.of(1, 2, 3, 4, 5, 6), List.of(6, 6, 6, 1, 9, 9)))
                .isEqualTo(2);
        assertThat(game.score(List.of(1, 1), List.of(1))).isOne();
    }

    @Test
    void theLimitsThemselvesAreAllowed() {
        assertThat(new Lottery(20, 0, 99, false).pool()).isEqualTo(100);
        assertThat(new Lottery(1, 9999, 9999, false).pool()).isOne();
        assertThat(new GuessingGame(3, 5, 5).generateNumbers(false, new SplittableRandom(1)))
                .containsExactly(5, 5, 5);
    }

    @Test
    void impossibleRulesAreRefused() {
        assertRefused(() -> new GuessingGame(0, 1, 39), new Refusal.PickCount(20));
        assertRefused(() -> new GuessingGame(21, 1, 39), new Refusal.PickCount(20));
        assertRefused(() -> new GuessingGame(6, 9, 1), new Refusal.RangeBackwards(9, 1));
        assertRefused(() -> new GuessingGame(6, -1, 39), new Refusal.RangeEnd(0, 9999));
        assertRefused(() -> new GuessingGame(6, 0, 100), new Refusal.RangeTooWide(100));
        assertRefused(() -> new Lottery(6, 1, 5, true), new Refusal.MorePicksThanNumbers(6, 5));
        assertRefused(
                () -> new GuessingGame(6, 1, 5).generateNumbers(true, new SplittableRandom(1)),
                new Refusal.MorePicksThanNumbers(6, 5));
    }
}
