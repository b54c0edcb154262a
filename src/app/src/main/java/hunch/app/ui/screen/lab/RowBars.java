package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Nodes;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** One row's bars over the grid lines, and the mark of what is expected. */
final class RowBars extends Region {
    private static final double FILLED_HEIGHT = 0.62;

    private final Group grid = new Group();
    private final List<Rectangle> bars =
            List.of(Nodes.styled(new Rectangle(), "first"), Nodes.styled(new Rectangle(), "second"));
    private final Rectangle expectedBar = Nodes.styled(new Rectangle(), "expected");
    private final Rectangle marker = Nodes.styled(new Rectangle(), "marker");
    private List<Double> lengths = List.of();
    private OptionalDouble mark = OptionalDouble.empty();
    private List<Plot.Tick> ticks = List.of();

    RowBars() {
        getChildren().addAll(grid, expectedBar);
        getChildren().addAll(bars);
        getChildren().add(marker);
        getChildren().forEach(shape -> shape.setManaged(false));
    }

    void show(List<Double> shares, OptionalDouble expected, List<Plot.Tick> scale) {
        lengths = shares;
        mark = expected;
        ticks = scale;
        // Upright rectangles, which the software renderer fills far faster than it strokes a path.
        Nodes.keepCount(grid.getChildren(), scale.size(), () -> Nodes.styled(new Rectangle(1, 0), "grid"));
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        for (int index = 0; index < ticks.size(); index++) {
            var line = (Rectangle) grid.getChildren().get(index);
            line.setX(Math.rint(ticks.get(index).at() * getWidth()));
            line.setHeight(getHeight());
        }
        double thickness = Math.rint(getHeight() * FILLED_HEIGHT / Math.max(1, lengths.size()));
        for (int index = 0; index < bars.size(); index++) {
            Rectangle bar = bars.get(index);
            double share = index < lengths.size() ? lengths.get(index) : 0;
            // What happened at all leaves a sliver.
            bar.setWidth(share == 0 ? 0 : Math.max(1, share * getWidth()));
            bar.setHeight(thickness - (lengths.size() - 1));
            bar.setY(Math.rint((getHeight() - thickness * lengths.size()) / 2) + index * thickness);
        }
        expectedBar.setWidth(mark.orElse(0) * getWidth());
        expectedBar.setHeight(thickness * lengths.size());
        expectedBar.setY(bars.get(0).getY());
        marker.setVisible(mark.isPresent());
        marker.setWidth(2);
        marker.setHeight(getHeight() * 0.84);
        marker.relocate(Math.rint(mark.orElse(0) * getWidth()) - 1, getHeight() * 0.08);
    }
}
