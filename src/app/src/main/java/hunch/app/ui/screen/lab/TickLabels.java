package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Nodes;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** The labels along an axis. Where they would touch, only every second, fifth or tenth is shown. */
final class TickLabels extends Region {
    private static final double BREATHING_ROOM = 1.2;

    private final boolean across;
    private List<Plot.Tick> ticks = List.of();

    TickLabels(Orientation orientation) {
        across = orientation == Orientation.HORIZONTAL;
    }

    void show(List<Plot.Tick> now) {
        if (now.equals(ticks)) {
            return;
        }
        ticks = now;
        Nodes.keepCount(getChildren(), now.size(), () -> Nodes.styled(new Text(), "tick-label"));
        IntStream.range(0, now.size())
                .forEach(index ->
                        ((Text) getChildren().get(index)).setText(now.get(index).label()));
        requestLayout();
    }

    @Override
    protected double computePrefWidth(double height) {
        return across ? 0 : largest(Bounds::getWidth);
    }

    @Override
    protected double computePrefHeight(double width) {
        return across ? largest(Bounds::getHeight) : 0;
    }

    @Override
    protected void layoutChildren() {
        double length = across ? getWidth() : getHeight();
        double apart = ticks.size() < 2
                ? length
                : length * (ticks.get(1).at() - ticks.get(0).at());
        double needed = BREATHING_ROOM * largest(across ? Bounds::getWidth : Bounds::getHeight);
        int every = IntStream.of(1, 2, 3, 5)
                .filter(step -> step * apart >= needed)
                .findFirst()
                .orElse(10);
        for (int index = 0; index < ticks.size(); index++) {
            Node label = getChildren().get(index);
            Bounds size = label.getLayoutBounds();
            double at = ticks.get(index).at() * length;
            label.setVisible(index % every == 0);
            label.relocate(
                    snapPositionX(across ? at - size.getWidth() / 2 : getWidth() - size.getWidth()),
                    snapPositionY((across ? getHeight() / 2 : length - at) - size.getHeight() / 2));
        }
    }

    private double largest(ToDoubleFunction<Bounds> side) {
        return getChildren().stream()
                .map(Node::getLayoutBounds)
                .mapToDouble(side)
                .max()
                .orElse(0);
    }
}
