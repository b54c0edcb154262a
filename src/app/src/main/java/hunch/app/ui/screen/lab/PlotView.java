package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Nodes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Plot}. Columns are one path and not a node each, so that a live run stays smooth. */
public final class PlotView extends Region {
    private static final double COLUMN_GAP = 0.12;

    private final ObjectProperty<@Nullable Plot> plot = new SimpleObjectProperty<>();
    private final TickLabels up = new TickLabels(Orientation.VERTICAL);
    private final TickLabels across = new TickLabels(Orientation.HORIZONTAL);
    private final Label title = Nodes.styled(new Label(), "comment");
    private final Label levelName = Nodes.styled(new Label(), "level-name");
    private final Label mark = Nodes.styled(new Label(), "column-mark");
    private final Path grid = path("grid");
    private final Path columns = path("columns");
    private final Path marked = path("marked");
    private final Path earlier = path("earlier");
    private final Path latest = path("latest");
    private final Path level = path("level");
    private Bounds area = new BoundingBox(0, 0, 0, 0);

    public PlotView() {
        Nodes.styled(this, "plot");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(grid, columns, marked, earlier, level, latest, up, across, title, levelName, mark);
        plot.subscribe((was, now) -> {
            if (now != null) {
                label(now);
            }
        });
    }

    public ObjectProperty<@Nullable Plot> plotProperty() {
        return plot;
    }

    public @Nullable Plot getPlot() {
        return plot.get();
    }

    private void label(Plot shown) {
        up.show(shown.up());
        across.show(shown.across().ticks());
        title.setText(shown.across().title());
        Plot.Tick line = shown.level();
        levelName.setText(line == null ? "" : line.label());
        mark.setText(shown.columns().stream().map(Plot.Column::mark).collect(Collectors.joining()));
        mark.setVisible(!mark.getText().isEmpty());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        Plot shown = plot.get();
        if (shown == null) {
            return;
        }
        Stream.of(title, levelName, mark).forEach(Node::autosize);
        double line = title.getHeight();
        double left = Math.max(up.prefWidth(-1), 2 * line) + line / 2;
        double right = Math.max(levelName.getWidth(), 6 * line) + line / 2;
        area = new BoundingBox(
                left, 1.5 * line, Math.max(0, getWidth() - left - right), Math.max(0, getHeight() - 3.8 * line));
        up.resizeRelocate(0, area.getMinY(), left - line / 2, area.getHeight());
        across.resizeRelocate(left, area.getMaxY(), area.getWidth(), 1.3 * line);
        title.relocate(snapPositionX(area.getCenterX() - title.getWidth() / 2), getHeight() - line);
        Stream.of(grid, columns, marked, earlier, latest, level)
                .forEach(path -> path.getElements().clear());
        shown.up().forEach(tick -> rule(grid, tick.at()));
        shown.columns().forEach(this::draw);
        for (int index = 0; index < shown.lines().size(); index++) {
            draw(index == 0 ? latest : earlier, shown.lines().get(index));
        }
        Plot.Tick exact = shown.level();
        if (exact != null) {
            rule(level, exact.at());
            levelName.relocate(area.getMaxX() + line / 2, y(exact.at()) - levelName.getHeight() / 2);
        }
    }

    private void rule(Path path, double at) {
        path.getElements().addAll(new MoveTo(x(0), Math.rint(y(at)) + 0.5), new HLineTo(x(1)));
    }

    private void draw(Plot.Column column) {
        double left = x(column.left() + column.width() * COLUMN_GAP);
        double right = x(column.left() + column.width() * (1 - COLUMN_GAP));
        double top = y(column.height());
        Path path = column.mark().isEmpty() ? columns : marked;
        path.getElements()
                .addAll(
                        new MoveTo(left, y(0)),
                        new VLineTo(top),
                        new HLineTo(right),
                        new VLineTo(y(0)),
                        new ClosePath());
        if (!column.mark().isEmpty()) {
            mark.relocate(
                    snapPositionX(Math.max(x(0), (left + right - mark.getWidth()) / 2)),
                    snapPositionY(top - mark.getHeight() - 2));
        }
    }

    private void draw(Path path, List<Plot.Point> points) {
        path.getElements().add(new MoveTo(x(points.get(0).x()), y(points.get(0).y())));
        points.forEach(point -> path.getElements().add(new LineTo(x(point.x()), y(point.y()))));
    }

    private double x(double share) {
        return area.getMinX() + share * area.getWidth();
    }

    // A share that is off the scale runs along its top.
    private double y(double share) {
        return area.getMaxY() - Math.min(1, share) * area.getHeight();
    }

    private static Path path(String styleClass) {
        Path path = Nodes.styled(new Path(), styleClass);
        path.setManaged(false);
        return path;
    }
}
