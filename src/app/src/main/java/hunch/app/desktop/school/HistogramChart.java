package hunch.app.desktop.school;

import hunch.app.desktop.controls.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Draws a {@link Histogram}. A count or a label that would run into another is left out. */
public final class HistogramChart extends Pane {
    private record Column(Histogram.Bin bin, Region floor, Region bar, Label count, Label label) {}

    private static final double GAP = 0.16;

    private final ObjectProperty<Histogram> histogram = new SimpleObjectProperty<>();
    private List<Column> columns = List.of();

    public HistogramChart() {
        Ui.styled(this, "histogram");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        histogram.subscribe((was, now) -> {
            columns = now.bins().stream().map(HistogramChart::column).toList();
            getChildren()
                    .setAll(columns.stream()
                            .flatMap(column -> Stream.of(column.floor(), column.bar(), column.count(), column.label()))
                            .toList());
            setAccessibleText(now.getDescription());
        });
    }

    public ObjectProperty<Histogram> histogramProperty() {
        return histogram;
    }

    public Histogram getHistogram() {
        return histogram.get();
    }

    private static Column column(Histogram.Bin bin) {
        var column = new Column(
                bin,
                Ui.styled(new Region(), "floor"),
                Ui.styled(new Region(), "bar"),
                Ui.styled(new Label(String.valueOf(bin.count())), "count"),
                Ui.styled(new Label(bin.label()), "tick"));
        Ui.setState(column.floor(), "good", bin.good());
        Ui.setState(column.bar(), "good", bin.good());
        return column;
    }

    @Override
    protected void layoutChildren() {
        if (columns.isEmpty()) {
            return;
        }
        double slot = getWidth() / columns.size();
        double line = columns.get(0).label().prefHeight(-1);
        double ground = getHeight() - 1.25 * line;
        int most =
                columns.stream().mapToInt(column -> column.bin().count()).max().orElseThrow();
        double widest = columns.stream()
                .mapToDouble(column -> column.label().prefWidth(-1))
                .max()
                .orElseThrow();
        int everyNth = (int) Math.ceil((widest + line / 4) / slot);
        var taken = new ArrayList<Bounds>();
        for (Column column : columns.stream()
                .sorted(Comparator.comparing(each -> -each.bin().count()))
                .toList()) {
            int index = columns.indexOf(column);
            double height = Math.max(0, ground - line) * column.bin().count() / Math.max(1, most);
            double left = snapPositionX((index + GAP / 2) * slot);
            double width = snapSizeX(slot * (1 - GAP));
            column.bar().resizeRelocate(left, ground - height, width, height);
            column.floor().resizeRelocate(left, ground, width, line / 5);
            double centre = (index + 0.5) * slot;
            place(column.count(), column.bin().count() > 0, centre, ground - height - line, taken);
            place(column.label(), index % everyNth == 0, centre, getHeight() - line, taken);
        }
    }

    private void place(Label label, boolean wanted, double centre, double top, List<Bounds> taken) {
        label.autosize();
        label.relocate(
                snapPositionX(Math.max(0, Math.min(getWidth() - label.getWidth(), centre - label.getWidth() / 2))),
                snapPositionY(top));
        Bounds place = label.localToParent(label.getLayoutBounds());
        label.setVisible(wanted && taken.stream().noneMatch(place::intersects));
        if (label.isVisible()) {
            taken.add(place);
        }
    }
}
