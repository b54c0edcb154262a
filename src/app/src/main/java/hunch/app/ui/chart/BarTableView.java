package hunch.app.ui.chart;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.Scroller;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Draws a {@link BarTable}. It fills the height that it gets, and scrolls only if its rows cannot fit. */
public final class BarTableView extends StackPane {
    private final ObjectProperty<@Nullable BarTable> table = new SimpleObjectProperty<>();

    public BarTableView() {
        Nodes.styled(this, "bar-table");
        getStylesheets().add(Nodes.sheet("chart"));
        var rows = new BarRows();
        var scroller = new Scroller();
        scroller.setContent(rows);
        scroller.setFitToHeight(true);
        scroller.setMinHeight(0);
        scroller.focusTraversableProperty().bind(rows.heightProperty().greaterThan(heightProperty()));
        getChildren().add(scroller);
        Nodes.whenSet(table, rows::show);
    }

    public ObjectProperty<@Nullable BarTable> tableProperty() {
        return table;
    }

    public @Nullable BarTable getTable() {
        return table.get();
    }
}
