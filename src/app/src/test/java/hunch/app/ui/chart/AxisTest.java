package hunch.app.ui.chart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxisTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0 1",
        "1, 0 1",
        "5, 0 1 2 3 4 5",
        "6, 0 2 4 6",
        "11, 0 5 10 15",
        "436464, 0 100000 200000 300000 400000 500000"
    })
    void countsRiseInWholeStepsOfOneTwoOrFive(double most, String labels) {
        assertThat(Axis.ofCounts(most, Long::toString).ticks())
                .extracting(Axis.Tick::label)
                .containsExactly(labels.split(" "));
    }

    @Test
    void sharesRiseInTheSameSteps() {
        assertThat(Axis.ofShares(0.0074, share -> Math.round(1000 * share) + "‰")
                        .ticks())
                .extracting(Axis.Tick::label)
                .containsExactly("0‰", "2‰", "4‰", "6‰", "8‰");
    }

    @Test
    void aPlainScaleIsDrawnToScale() {
        Axis axis = Axis.ofCounts(4000, Long::toString);
        assertThat(axis.share(4000)).isOne().isEqualTo(4 * axis.share(1000));
    }

    @Test
    void onAStretchedScaleOneJackpotShowsBesideAMillionMisses() {
        Axis axis = Axis.stretched(436_464, Long::toString);
        assertThat(axis.share(1)).isEqualTo(1 / 7.0);
        assertThat(axis.ticks())
                .extracting(Axis.Tick::label)
                .startsWith("0", "1", "10")
                .endsWith("1000000");
    }
}
