package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.core.lotto.Lottery;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountScaleTest {
    private static Stream<String> labels(CountScale scale) {
        return scale.ticks(new Messages(Locale.US).about(Lottery.CLASSIC).sizes()::brief).stream()
                .map(Plot.Tick::label);
    }

    @Test
    void aPlainScaleIsDrawnToScale() {
        CountScale scale = CountScale.fitting(CountScale.Kind.PLAIN, 4000);
        assertThat(scale.share(4000)).isOne().isEqualTo(4 * scale.share(1000));
        assertThat(labels(scale)).containsExactly("0", "1K", "2K", "3K", "4K");
    }

    @Test
    void onAStretchedScaleOneJackpotShowsBesideAMillionMisses() {
        CountScale scale = CountScale.fitting(CountScale.Kind.STRETCHED, 436_464);
        assertThat(scale.share(1)).isEqualTo(1 / 7.0);
        assertThat(labels(scale)).containsExactly("0", "1", "10", "100", "1K", "10K", "100K", "1M");
    }
}
