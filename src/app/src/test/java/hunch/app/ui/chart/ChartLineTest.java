package hunch.app.ui.chart;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.chart.ChartLine.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChartLineTest {
    @Test
    void aValueOffTheScaleIsNotDrawnAlongTheTop() {
        var line = new ChartLine(
                List.of(new Point(0, 0), new Point(2, 4), new Point(3, 3), new Point(5, 1), new Point(6, 1)));
        assertThat(line.under(2))
                .containsExactly(
                        List.of(new Point(0, 0), new Point(1, 2)),
                        List.of(new Point(4, 2), new Point(5, 1), new Point(6, 1)));
    }

    @Test
    void aLineWhollyOffTheScaleIsNotDrawn() {
        assertThat(new ChartLine(List.of(new Point(0, 3), new Point(1, 4))).under(2))
                .isEmpty();
    }
}
