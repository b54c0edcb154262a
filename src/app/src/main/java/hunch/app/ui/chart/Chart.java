package hunch.app.ui.chart;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Upright bars or lines, as data. {@link ChartView} draws it.
 *
 * @param markers a value to mark beside a bar, by the bar's index
 * @param lines the one that matters most first
 * @param level a dashed line right across
 * @param caption what stands under the chart
 */
public record Chart(
        Axis across,
        Axis up,
        List<ChartBar> bars,
        Map<Integer, Double> markers,
        List<ChartLine> lines,
        Axis.@Nullable Tick level,
        String caption) {

    /** Bars that carry their own figures, and so need no scale. */
    public static Chart ofBars(List<ChartBar> bars) {
        int most = bars.stream().mapToInt(ChartBar::count).reduce(1, Math::max);
        return ofBars(bars, Axis.of(most, List.of()));
    }

    public static Chart ofBars(List<ChartBar> bars, Axis up) {
        List<Axis.Tick> names = IntStream.range(0, bars.size())
                .mapToObj(index -> new Axis.Tick(index + 0.5, bars.get(index).name()))
                .filter(tick -> !tick.label().isEmpty())
                .toList();
        return new Chart(Axis.of(Math.max(1, bars.size()), names), up, bars, Map.of(), List.of(), null, "");
    }

    public static Chart ofLines(List<ChartLine> lines, Axis across, Axis up) {
        return new Chart(across, up, List.of(), Map.of(), lines, null, "");
    }

    /** Values in their order, evenly spaced, with no labels. */
    public static Chart ofSeries(List<Integer> values, double max) {
        int last = values.size() - 1;
        List<ChartLine.Point> points = IntStream.rangeClosed(0, last)
                .mapToObj(index -> new ChartLine.Point(last == 0 ? 0.5 : (double) index / last, values.get(index)))
                .toList();
        return ofLines(List.of(new ChartLine(points)), Axis.of(1, List.of()), Axis.of(max, List.of()));
    }

    public Chart withMarkers(Map<Integer, Double> byBar) {
        return new Chart(across, up, bars, Map.copyOf(byBar), lines, level, caption);
    }

    public Chart withLevel(double value, String label) {
        return new Chart(across, up, bars, markers, lines, new Axis.Tick(value, label), caption);
    }

    public Chart withCaption(String text) {
        return new Chart(across, up, bars, markers, lines, level, text);
    }
}
