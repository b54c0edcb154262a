package hunch.app.ui.chart;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** The scrolling content of a {@link BarTableView}. The bars get all the width that the figures do not need. */
final class BarRows extends Region {
    private static final int MOST_ROOMY_ROWS = 10;
    private static final double THICKEST_BAR_IN_LINES = 4;

    private final AxisLabels axis = new AxisLabels(Orientation.HORIZONTAL);
    private final Group stripes = ChartNodes.layer();
    private final Group expected = ChartNodes.layer();
    private final Group bars = ChartNodes.layer();
    private final Group markers = ChartNodes.layer();
    private final Group keys = ChartNodes.layer();
    private final Group headings = ChartNodes.layer();
    private final Group names = ChartNodes.layer();
    private final Group figures = ChartNodes.layer();
    private final Group cells = ChartNodes.layer();
    private final Text corner = Nodes.styled(new Text(), "tick");
    private BarTable table = new BarTable("", Axis.of(1, List.of()), List.of(), List.of());
    private double line;
    private double rowHeight;

    BarRows() {
        corner.setManaged(false);
        getChildren().addAll(stripes, axis, expected, bars, markers, keys, corner, headings, names, figures, cells);
    }

    void show(BarTable now) {
        table = now;
        List<BarTable.Row> rows = now.rows();
        axis.show(now.axis(), true);
        corner.setText(now.corner());
        ChartNodes.texts(
                headings, now.columns().stream().map(BarTable.Column::heading).toList(), "tick");
        ChartNodes.texts(names, rows.stream().map(BarTable.Row::name).toList(), "row-name");
        ChartNodes.texts(figures, rows.stream().map(BarTable.Row::figure).toList(), "row-figure");
        ChartNodes.texts(
                cells, rows.stream().flatMap(row -> row.cells().stream()).toList(), "row-cell");
        ChartNodes.rectangles(stripes, (rows.size() + 1) / 2, "stripe");
        ChartNodes.rectangles(expected, rows.size(), "expected");
        ChartNodes.rectangles(markers, rows.size(), "marker");
        ChartNodes.rectangles(keys, now.columns().size(), "bar");
        ChartNodes.rectangles(bars, rows.size() * barsInRow(), "bar");
        for (int index = 0; index < bars.getChildren().size(); index++) {
            Nodes.setState(bars.getChildren().get(index), "second", index % barsInRow() == 1);
        }
        for (int column = 0; column < now.columns().size(); column++) {
            Nodes.setState(
                    keys.getChildren().get(column), now.columns().get(column).key());
        }
        Nodes.setState(this, "dense", rows.size() > MOST_ROOMY_ROWS);
        requestLayout();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil((table.rows().size() + 1.4) * lineHeight());
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        line = lineHeight();
        int count = table.rows().size();
        rowHeight = (getHeight() - top(0)) / Math.max(1, count);
        double left = Math.max(corner.prefWidth(-1), ChartNodes.widest(names.getChildren())) + 1.1 * line;
        double right = getWidth() - line / 2;
        for (int column = table.columns().size() - 1; column >= 0; column--) {
            right -= placeColumn(column, right) + line;
        }
        var area = new BoundingBox(left, top(0), Math.max(1, right - left - line / 2), count * rowHeight);
        corner.relocate(Math.rint(line / 2), 0);
        axis.place(area, 0, false);
        for (int row = 0; row < count; row++) {
            placeText(names.getChildren().get(row), line / 2, row);
            placeBars(row, area);
            if (row % 2 == 0) {
                ChartNodes.place(stripes.getChildren().get(row / 2), 0, top(row), getWidth(), rowHeight);
            }
        }
    }

    /** Returns its width. */
    private double placeColumn(int column, double right) {
        Node heading = headings.getChildren().get(column);
        BarTable.Key key = table.columns().get(column).key();
        double width = heading.prefWidth(-1);
        double keyWidth = key == BarTable.Key.MARKER ? 2 : 0.6 * line;
        heading.relocate(Math.rint(right - width), 0);
        keys.getChildren().get(column).setVisible(key != BarTable.Key.NONE);
        ChartNodes.place(
                keys.getChildren().get(column), right - width - keyWidth - line / 4, line / 8, keyWidth, 0.6 * line);
        width += keyWidth;
        for (int row = 0; row < table.rows().size(); row++) {
            Node cell = cells.getChildren().get(row * table.columns().size() + column);
            placeText(cell, right - cell.prefWidth(-1), row);
            width = Math.max(width, cell.prefWidth(-1));
        }
        // In whole lines, so that the bars keep still while a run's figures change.
        return Math.ceil(width / line) * line;
    }

    private void placeBars(int index, Bounds area) {
        BarTable.Row row = table.rows().get(index);
        double height =
                Math.min(rowHeight - 2, Math.max(line, Math.min(0.66 * rowHeight, THICKEST_BAR_IN_LINES * line)));
        double barsTop = top(index) + (rowHeight - height) / 2;
        double thickness = height / barsInRow();
        double end = 0;
        for (int bar = 0; bar < barsInRow(); bar++) {
            long count = row.bars().get(bar);
            // What happened at all leaves a sliver.
            end = count == 0 ? 0 : Math.max(1, table.axis().share((double) count) * area.getWidth());
            double y = barsTop + bar * thickness;
            ChartNodes.place(bars.getChildren().get(index * barsInRow() + bar), area.getMinX(), y, end, thickness);
        }
        Node marker = markers.getChildren().get(index);
        double marked =
                row.marker().isPresent() ? table.axis().share(row.marker().getAsDouble()) * area.getWidth() : end;
        ChartNodes.place(expected.getChildren().get(index), area.getMinX(), barsTop, marked, height);
        marker.setVisible(row.marker().isPresent());
        ChartNodes.place(marker, area.getMinX() + marked - 1, top(index) + 0.08 * rowHeight, 2, 0.84 * rowHeight);

        Node figure = figures.getChildren().get(index);
        double width = figure.prefWidth(-1) + line / 3;
        double after = Math.max(end, marked) + line / 3;
        double inside = Math.min(end, marked) - width;
        boolean fitsAfter = after + width <= area.getWidth() + line || inside < 0;
        Nodes.setState(figure, "inside", !fitsAfter);
        placeText(figure, area.getMinX() + (fitsAfter ? after : inside), index);
    }

    private void placeText(Node text, double x, int row) {
        text.relocate(Math.rint(x), Math.rint(top(row) + (rowHeight - line) / 2));
    }

    private double top(int row) {
        return 1.2 * line + row * rowHeight;
    }

    private double lineHeight() {
        return names.getChildren().stream().findFirst().orElse(corner).prefHeight(-1);
    }

    private int barsInRow() {
        return table.rows().isEmpty() ? 1 : table.rows().get(0).bars().size();
    }
}
