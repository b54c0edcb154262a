package hunch.app.desktop.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountScaleTest {
    private static CountScale scale(Lottery lottery, long draws) {
        return CountScale.fitting(ScoreRow.of(new Words(Locale.US), lottery, Tally.empty(lottery), draws));
    }

    private static Stream<String> labels(CountScale scale) {
        return IntStream.rangeClosed(0, scale.lines()).mapToObj(scale::label);
    }

    @Test
    void aSmallLotteryIsDrawnToScale() {
        CountScale scale = scale(new Lottery(2, 1, 4, false), 6000);
        assertThat(scale.height(4000)).isEqualTo(4 * scale.height(1000));
        assertThat(labels(scale)).startsWith("0", "500", "1K", "1500").endsWith("4K");
    }

    @Test
    void oneJackpotShowsBesideAMillionMisses() {
        CountScale scale = scale(Lottery.CLASSIC, 1_000_000);
        assertThat(scale.height(1)).isOne();
        assertThat(labels(scale)).containsExactly("0", "1", "10", "100", "1K", "10K", "100K", "1M");
    }
}
