package hunch.app.ui.screen.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chart as data. Every place runs from 0 to 1, from the bottom left.
 *
 * @param lines the newest first
 * @param level a labelled line right across, if there is one
 */
public record Plot(
        Axis across,
        List<Tick> up,
        List<Column> columns,
        List<List<Point>> lines,
        @Nullable Tick level) {
    /** The ticks along the bottom, and what they count. */
    public record Axis(String title, List<Tick> ticks) {}

    /** A labelled place on an axis. */
    public record Tick(double at, String label) {}

    /** A bar, which stands out if it has a mark to show above it. */
    public record Column(double left, double width, double height, String mark) {}

    /** A place on a line. */
    public record Point(double x, double y) {}
}
