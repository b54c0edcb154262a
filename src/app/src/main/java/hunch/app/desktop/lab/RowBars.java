package hunch.app.desktop.lab;

import hunch.app.desktop.controls.Ui;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.layout.Region;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.VLineTo;

/** One row's bars over the grid lines, and the mark of what is expected. */
final class RowBars extends Region {
    private static final double FILLED_HEIGHT = 0.62;

    private final Path grid = Ui.styled(new Path(), "grid");
    private final List<Rectangle> bars =
            List.of(Ui.styled(new Rectangle(), "first"), Ui.styled(new Rectangle(), "second"));
    private final Rectangle expectedBar = Ui.styled(new Rectangle(), "expected");
    private final Rectangle marker = Ui.styled(new Rectangle(), "marker");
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
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        grid.getElements().clear();
        for (Plot.Tick tick : ticks) {
            grid.getElements().addAll(new MoveTo(Math.rint(tick.at() * getWidth()) + 0.5, 0), new VLineTo(getHeight()));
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
