package hunch.app.ui.chart;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.mvvm.ChartBar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** Bars with their counts written above them, so that it needs no axis. Text that would run into other text is left out. */
public final class CountChart extends Region {
    private record Column(ChartBar bar, Region floor, Region block, Text figure, Text name) {}

    private static final double GAP = 0.2;

    private final ObjectProperty<List<ChartBar>> bars = new SimpleObjectProperty<>(List.of());
    private List<Column> columns = List.of();

    public CountChart() {
        Nodes.styled(this, "count-chart");
        getStylesheets().add(Nodes.sheet("chart"));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        bars.subscribe((was, now) -> {
            columns = now.stream().map(CountChart::column).toList();
            getChildren()
                    .setAll(columns.stream()
                            .flatMap(
                                    column -> Stream.of(column.floor(), column.block(), column.figure(), column.name()))
                            .toList());
            setAccessibleText(ChartBar.describe(now));
        });
    }

    public ObjectProperty<List<ChartBar>> barsProperty() {
        return bars;
    }

    public List<ChartBar> getBars() {
        return bars.get();
    }

    private static Column column(ChartBar bar) {
        var column = new Column(
                bar,
                Nodes.styled(new Region(), "floor"),
                Nodes.styled(new Region(), "block"),
                Nodes.styled(new Text(bar.figure()), "count"),
                Nodes.styled(new Text(bar.name()), "name"));
        Nodes.setState(column.floor(), bar.tone());
        Nodes.setState(column.block(), bar.tone());
        return column;
    }

    @Override
    protected void layoutChildren() {
        if (columns.isEmpty()) {
            return;
        }
        double line = columns.get(0).name().prefHeight(-1);
        // A word may need more room than a number, and gets it at the end.
        double overhang = Math.max(0, widestName(true) + line / 4 - getWidth() / columns.size());
        double slot = (getWidth() - overhang) / columns.size();
        double ground = getHeight() - 1.25 * line;
        int most =
                Math.max(1, getBars().stream().mapToInt(ChartBar::count).max().orElseThrow());
        int everyNth = (int) Math.ceil((widestName(false) + line / 2) / Math.max(1, slot));
        var taken = new ArrayList<Bounds>();
        for (Column column : columns.stream()
                .sorted(Comparator.comparing(each -> -each.bar().count()))
                .toList()) {
            int index = columns.indexOf(column);
            boolean apart = column.bar().tone() == ChartBar.Tone.APART;
            double centre = (index + 0.5) * slot + (apart ? overhang / 2 : 0);
            double height = Math.max(0, ground - line) * column.bar().count() / most;
            double width = snapSizeX(slot * (1 - GAP));
            double left = snapPositionX(centre - width / 2);
            column.block().resizeRelocate(left, ground - height, width, height);
            column.floor().resizeRelocate(left, ground, width, line / 5);
            place(column.figure(), column.bar().count() > 0, centre, ground - height - line, taken);
            place(column.name(), apart || index % everyNth == 0, centre, getHeight() - line, taken);
        }
    }

    private double widestName(boolean apart) {
        return columns.stream()
                .filter(column -> (column.bar().tone() == ChartBar.Tone.APART) == apart)
                .mapToDouble(column -> column.name().prefWidth(-1))
                .max()
                .orElse(0);
    }

    private void place(Text label, boolean wanted, double centre, double top, List<Bounds> taken) {
        double width = label.prefWidth(-1);
        label.relocate(
                snapPositionX(Math.max(0, Math.min(getWidth() - width, centre - width / 2))), snapPositionY(top));
        // With a space on each side, or a 1 beside a 3 reads as 13.
        double space = label.getFont().getSize() / 4;
        Bounds text = label.localToParent(label.getLayoutBounds());
        var place = new BoundingBox(text.getMinX() - space, text.getMinY(), width + 2 * space, text.getHeight());
        label.setVisible(wanted && taken.stream().noneMatch(place::intersects));
        if (label.isVisible()) {
            taken.add(place);
        }
    }
}
