package hunch.app.desktop.stats;

import hunch.app.desktop.controls.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A bar chart with each count written over its bar, so that it needs no axis. */
public final class Bars extends Region {
    private static final double THINNEST = 2;
    private static final double FILL = 0.62;

    private record Column(Bar bar, Label figure, Region block, Label name) {}

    private final List<Column> columns = new ArrayList<>();

    public Bars(@NamedArg("bars") List<Bar> bars) {
        getStyleClass().add("bars");
        for (Bar bar : bars) {
            var column = new Column(
                    bar,
                    Ui.styled(new Label(bar.figure()), "strong", "count"),
                    Ui.styled(new Region(), "block"),
                    Ui.styled(new Label(bar.name()), "comment"));
            Ui.setState(column.block(), "lost", bar.lost());
            columns.add(column);
            getChildren().addAll(column.name(), column.block(), column.figure());
        }
    }

    @Override
    protected void layoutChildren() {
        // The last bar is named by a word, which may need more room than a number.
        Column last = columns.get(columns.size() - 1);
        double lastSlot =
                Math.max(getWidth() / columns.size(), snapSizeX(last.name().prefWidth(-1)) + 1);
        double usual = (getWidth() - lastSlot) / Math.max(1, columns.size() - 1);
        int most =
                columns.stream().mapToInt(column -> column.bar().count()).max().orElse(0);
        double x = 0;
        for (Column column : columns) {
            double slot = column.equals(last) ? lastSlot : usual;
            double width = FILL * Math.min(slot, getWidth() / columns.size());
            double line = column.figure().prefHeight(-1);
            double floor = getHeight() - line - THINNEST;
            double height = Math.max(THINNEST, (floor - line) * column.bar().count() / Math.max(1, most));
            layoutInArea(column.name(), x, getHeight() - line, slot, line, 0, HPos.CENTER, VPos.CENTER);
            layoutInArea(
                    column.block(), x + (slot - width) / 2, floor - height, width, height, 0, HPos.CENTER, VPos.BOTTOM);
            layoutInArea(column.figure(), x, floor - height - line, slot, line, 0, HPos.CENTER, VPos.CENTER);
            x += slot;
        }
    }
}
