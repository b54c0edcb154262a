package hunch.app.desktop.stats;

import hunch.app.desktop.controls.Ui;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.NamedArg;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;

/** Bars or a line, each value written on it. With no axes to measure, it shows far sooner than JavaFX's charts. */
public final class SmallChart extends Pane {
    private record Column(double height, Text below, Text above, Region mark) {}

    private final Region floor = Ui.styled(new Region(), "floor");
    private final Polyline line = Ui.styled(new Polyline(), "line");
    private final List<Column> columns;

    public SmallChart(@NamedArg("plots") List<Sheet.Plot> plots) {
        Ui.styled(this, "small-chart");
        line.setManaged(false);
        columns = plots.stream()
                .map(plot -> new Column(
                        plot.height(),
                        Ui.styled(new Text(plot.below()), "below"),
                        Ui.styled(new Text(plot.above()), "above"),
                        Ui.styled(new Region(), "mark")))
                .toList();
        getChildren().setAll(floor, line);
        columns.forEach(column -> getChildren().addAll(column.mark(), column.below(), column.above()));
        setAccessibleText(
                plots.stream().map(plot -> plot.below() + ": " + plot.above()).collect(Collectors.joining(", ")));
    }

    @Override
    protected void layoutChildren() {
        double text =
                columns.isEmpty() ? 0 : columns.get(0).below().getLayoutBounds().getHeight();
        double bottom = snapPositionY(getHeight() - 1.2 * text);
        double step = getWidth() / columns.size();
        boolean asLine = getStyleClass().contains("trend");
        floor.resizeRelocate(0, bottom, getWidth(), 1);
        line.getPoints().clear();
        thinOut(Column::above, step);
        thinOut(Column::below, step);
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            double x = (index + 0.5) * step;
            double y = snapPositionY(bottom - column.height() * (bottom - 1.5 * text));
            if (asLine) {
                column.mark().resizeRelocate(x - text / 4, y - text / 4, text / 2, text / 2);
                line.getPoints().addAll(x, y);
            } else {
                column.mark().resizeRelocate(snapPositionX(x - step * 0.35), y, snapSizeX(step * 0.7), bottom - y);
            }
            write(column.above(), x, y - 1.3 * text);
            write(column.below(), x, bottom + 0.2 * text);
        }
    }

    // Where labels would touch, only every second or third shows, counted from the last.
    private void thinOut(Function<Column, Text> row, double step) {
        double widest = columns.stream()
                .map(row)
                .mapToDouble(text -> text.getLayoutBounds().getWidth())
                .max()
                .orElse(0);
        int every = Math.max(1, (int) Math.ceil(1.3 * widest / step));
        for (int index = 0; index < columns.size(); index++) {
            row.apply(columns.get(index)).setVisible((columns.size() - 1 - index) % every == 0);
        }
    }

    private void write(Text label, double x, double top) {
        label.relocate(snapPositionX(x - label.getLayoutBounds().getWidth() / 2), snapPositionY(top));
    }
}
