package hunch.app.ui.chart;

import java.util.ArrayList;
import java.util.List;

/** One line of a {@link Chart}, from left to right. */
public record ChartLine(List<Point> points) {
    /** A place, in the units of the chart's axes. */
    public record Point(double x, double y) {}

    /**
     * The stretches that lie at or under {@code top}. The line leaves the chart and comes back where it really does,
     * since a value drawn along the top would be read as true.
     */
    List<List<Point>> under(double top) {
        var stretches = new ArrayList<List<Point>>();
        var stretch = new ArrayList<Point>();
        for (int index = 0; index < points.size(); index++) {
            Point point = points.get(index);
            Point before = points.get(Math.max(0, index - 1));
            if ((before.y > top) != (point.y > top)) {
                stretch.add(new Point(before.x + (point.x - before.x) * (top - before.y) / (point.y - before.y), top));
            }
            if (point.y <= top) {
                stretch.add(point);
            }
            if (!stretch.isEmpty() && (point.y > top || index == points.size() - 1)) {
                stretches.add(stretch);
                stretch = new ArrayList<>();
            }
        }
        return stretches;
    }
}
