package hunch.app.ui.chart;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;

/** The labels and grid lines of an axis. Where labels would touch, only every second, fifth or tenth is shown. */
final class AxisLabels extends Group {
    private final Group labels = new Group();
    private final Group grid = new Group();
    private final boolean across;
    private Axis axis = Axis.of(1, List.of());

    AxisLabels(Orientation orientation) {
        across = orientation == Orientation.HORIZONTAL;
        setManaged(false);
        getChildren().addAll(grid, labels);
    }

    void show(Axis now, boolean withGrid) {
        axis = now;
        List<Axis.Tick> ticks = now.ticks();
        ChartNodes.texts(labels, ticks.stream().map(Axis.Tick::label).toList(), "tick");
        ChartNodes.rectangles(grid, withGrid ? ticks.size() : 0, "grid");
    }

    double widest() {
        return ChartNodes.widest(labels.getChildren());
    }

    /**
     * Lays the grid over the area, and the labels along {@code edge}: their top if they run across, and otherwise their
     * right end.
     *
     * @param keepLast whether the last label stays, whatever has to give way to it
     */
    void place(Bounds area, double edge, boolean keepLast) {
        List<Node> nodes = labels.getChildren();
        for (int index = 0; index < nodes.size(); index++) {
            double share = axis.share(axis.ticks().get(index).value());
            double at = Math.rint(
                    across ? area.getMinX() + share * area.getWidth() : area.getMaxY() - share * area.getHeight());
            Bounds size = nodes.get(index).getLayoutBounds();
            double room = Math.min(getParent().getLayoutBounds().getWidth(), area.getMaxX() + size.getHeight())
                    - size.getWidth();
            nodes.get(index)
                    .relocate(
                            Math.rint(
                                    across
                                            ? Math.max(0, Math.min(room, at - size.getWidth() / 2))
                                            : edge - size.getWidth()),
                            Math.rint(across ? edge : at - size.getHeight() / 2));
            if (index < grid.getChildren().size()) {
                Node line = grid.getChildren().get(index);
                if (across) {
                    ChartNodes.place(line, at, area.getMinY(), 1, area.getHeight());
                } else {
                    ChartNodes.place(line, area.getMinX(), at, area.getWidth(), 1);
                }
            }
        }
        thin(keepLast && !nodes.isEmpty());
    }

    private void thin(boolean keepLast) {
        List<Node> all = labels.getChildren();
        List<Node> nodes = all.subList(0, all.size() - (keepLast ? 1 : 0));
        int every = 1;
        while (anyTouch(nodes, every)) {
            every = (int) Axis.roundStep(every + 1);
        }
        for (int index = 0; index < all.size(); index++) {
            Node label = all.get(index);
            boolean inTheWay = keepLast && ChartNodes.touch(label, all.get(nodes.size()));
            label.setVisible(index == nodes.size() || (index % every == 0 && !inTheWay));
        }
    }

    private static boolean anyTouch(List<Node> nodes, int every) {
        return IntStream.iterate(every, index -> index < nodes.size(), index -> index + every)
                .anyMatch(index -> ChartNodes.touch(nodes.get(index - every), nodes.get(index)));
    }
}
