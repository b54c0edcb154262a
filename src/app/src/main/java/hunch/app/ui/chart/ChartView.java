package hunch.app.ui.chart;

import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Chart}. Text that would run into other text is left out. */
public final class ChartView extends Region {
    private static final double BAR_GAP = 0.1;
    private static final int MOST_DOTS = 40;
    private static final int THINNEST_BAR = 2;

    private final ObjectProperty<@Nullable Chart> chart = new SimpleObjectProperty<>();
    private final AxisLabels up = new AxisLabels(Orientation.VERTICAL);
    private final AxisLabels across = new AxisLabels(Orientation.HORIZONTAL);
    private final Group bars = ChartNodes.layer();
    private final Group markers = ChartNodes.layer();
    private final Group figures = ChartNodes.layer();
    private final Group dots = ChartNodes.layer();
    private final Path otherLines = Nodes.styled(new Path(), "other-lines");
    private final Path mainLine = Nodes.styled(new Path(), "main-line");
    private final Path level = Nodes.styled(new Path(), "level");
    private final Text levelName = Nodes.styled(new Text(), "figure");
    private final Text caption = Nodes.styled(new Text(), "tick");
    private Chart shown = Chart.ofBars(List.of());
    private Bounds area = new BoundingBox(0, 0, 0, 0);

    public ChartView() {
        Nodes.styled(this, "chart-view");
        getStylesheets().add(Nodes.sheet("chart"));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        getChildren().addAll(up, across, bars, otherLines, level, mainLine, dots, markers, figures, levelName, caption);
        getChildren().forEach(child -> child.setManaged(false));
        chart.subscribe((was, now) -> show(Objects.requireNonNullElse(now, Chart.ofBars(List.of()))));
    }

    public ObjectProperty<@Nullable Chart> chartProperty() {
        return chart;
    }

    public @Nullable Chart getChart() {
        return chart.get();
    }

    public void setChart(@Nullable Chart next) {
        chart.set(next);
    }

    /** The value on a plain upright axis that is nearest to this height in the view. */
    public double valueAt(double y) {
        return shown.up().max() * Math.max(0, Math.min(1, (area.getMaxY() - y) / area.getHeight()));
    }

    private void show(Chart now) {
        shown = now;
        up.show(now.up(), true);
        across.show(now.across(), false);
        ChartNodes.rectangles(bars, now.bars().size(), "bar");
        ChartNodes.rectangles(markers, now.markers().size(), "marker");
        for (int index = 0; index < now.bars().size(); index++) {
            Node bar = bars.getChildren().get(index);
            Nodes.setState(bar, now.bars().get(index).tone());
            Nodes.setState(bar, "empty", now.bars().get(index).count() == 0);
        }
        ChartNodes.texts(
                figures,
                withFigures().stream().map(bar -> now.bars().get(bar).figure()).toList(),
                "figure");
        Nodes.keepCount(dots.getChildren(), dotted().size(), () -> Nodes.styled(new Circle(), "point"));
        Axis.Tick line = now.level();
        levelName.setText(line == null ? "" : line.label());
        caption.setText(now.caption());
        if (!now.bars().isEmpty()) {
            setAccessibleText((now.caption() + " " + ChartBar.describe(now.bars())).strip());
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double line = caption.prefHeight(-1);
        boolean scaled = !shown.up().ticks().isEmpty();
        // Wide enough for most labels, so that the chart keeps still while they change.
        double left = snappedLeftInset() + (scaled ? Math.max(up.widest(), 2 * line) + line / 2 : 0);
        double right = snappedRightInset()
                + (levelName.getText().isEmpty() ? 0 : Math.max(levelName.prefWidth(-1), 6 * line) + line / 2);
        double top = snappedTopInset() + (shown.bars().isEmpty() ? (scaled ? 0.6 : 0) : 1.2) * line;
        double bottom = snappedBottomInset()
                + (shown.across().ticks().isEmpty() ? 0 : 1.4 * line)
                + (shown.caption().isEmpty() ? 0 : 1.1 * line);
        area = new BoundingBox(
                left, top, Math.max(1, getWidth() - left - right), Math.max(1, getHeight() - top - bottom));
        up.place(area, left - line / 2, false);
        across.place(
                area,
                area.getMaxY() + 0.35 * line,
                shown.bars().stream().anyMatch(bar -> bar.tone() == ChartBar.Tone.APART));
        centre(caption, area.getCenterX(), getHeight() - snappedBottomInset() - line);
        placeBars();
        placeFigures(line);
        placeLines(line);
        placeLevel(line);
    }

    private void placeBars() {
        double width = x(1 - BAR_GAP) - x(BAR_GAP);
        for (int index = 0; index < shown.bars().size(); index++) {
            double top = y(shown.bars().get(index).count());
            ChartNodes.place(bars.getChildren().get(index), x(index + BAR_GAP), top, width, y(0) - top + THINNEST_BAR);
        }
        Iterator<Node> marker = markers.getChildren().iterator();
        shown.markers()
                .forEach((bar, value) ->
                        ChartNodes.place(marker.next(), x(bar + BAR_GAP / 2), y(value) - 1, x(1) - x(BAR_GAP), 3));
    }

    private void placeFigures(double line) {
        var placed = new ArrayList<Node>();
        Iterator<Node> figure = figures.getChildren().iterator();
        for (int bar : withFigures()) {
            Node text = figure.next();
            // Clear of every bar that it spans.
            int reach = (int) Math.ceil(text.prefWidth(-1) / 2 / (x(1) - x(0)) - 0.5 - BAR_GAP);
            double top = y(shown.bars().stream()
                    .limit(bar + reach + 1L)
                    .skip(Math.max(0, bar - reach))
                    .mapToInt(ChartBar::count)
                    .reduce(0, Math::max));
            double marker = y(shown.markers().getOrDefault(bar, 0.0));
            centre(text, x(bar + 0.5), (marker > top - 1.2 * line ? Math.min(top, marker) : top) - 1.1 * line);
            text.setVisible(placed.stream().noneMatch(other -> ChartNodes.touch(other, text)));
            if (text.isVisible()) {
                placed.add(text);
            }
        }
    }

    private void placeLines(double line) {
        List<ChartLine> lines = shown.lines();
        mainLine.getElements()
                .setAll(lines.stream().limit(1).flatMap(this::path).toList());
        otherLines
                .getElements()
                .setAll(lines.stream().skip(1).flatMap(this::path).toList());
        Iterator<Node> dot = dots.getChildren().iterator();
        for (ChartLine.Point point : dotted()) {
            var circle = (Circle) dot.next();
            circle.setRadius(line / 5);
            circle.setCenterX(x(point.x()));
            circle.setCenterY(y(point.y()));
        }
    }

    private void placeLevel(double line) {
        level.getElements().clear();
        Axis.Tick at = shown.level();
        if (at != null) {
            double y = Math.rint(y(at.value()));
            level.getElements().addAll(new MoveTo(area.getMinX(), y + 0.5), new HLineTo(area.getMaxX()));
            levelName.relocate(Math.rint(area.getMaxX() + line / 2), Math.rint(y - line / 2));
        }
    }

    private Stream<PathElement> path(ChartLine line) {
        return line.under(shown.up().max()).stream()
                .flatMap(stretch -> Stream.concat(
                        Stream.of(new MoveTo(
                                x(stretch.get(0).x()), y(stretch.get(0).y()))),
                        stretch.stream().map(point -> new LineTo(x(point.x()), y(point.y())))));
    }

    /** The indexes of the bars that have a figure, the tallest first, since theirs matter most. */
    private List<Integer> withFigures() {
        return IntStream.range(0, shown.bars().size())
                .filter(bar -> !shown.bars().get(bar).figure().isEmpty())
                .boxed()
                .sorted(Comparator.comparing(bar -> -shown.bars().get(bar).count()))
                .toList();
    }

    private List<ChartLine.Point> dotted() {
        return shown.lines().stream()
                .limit(1)
                .filter(line -> line.points().size() <= MOST_DOTS)
                .flatMap(line -> line.points().stream())
                .filter(point -> point.y() <= shown.up().max())
                .toList();
    }

    private void centre(Node text, double x, double top) {
        double width = text.prefWidth(-1);
        text.relocate(Math.rint(Math.max(0, Math.min(getWidth() - width, x - width / 2))), Math.rint(top));
    }

    private double x(double value) {
        return area.getMinX() + shown.across().share(value) * area.getWidth();
    }

    private double y(double value) {
        return area.getMaxY() - shown.up().share(value) * area.getHeight();
    }
}
