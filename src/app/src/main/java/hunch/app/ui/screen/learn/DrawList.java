package hunch.app.ui.screen.learn;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** Draws of a small drum, each as a row of balls. */
public final class DrawList extends FlowPane {

    /** What is said of a draw. Each has its own outline as well as its colour. */
    public enum Look {
        PLAIN,
        COUNTED,
        WRONG,
        MISSING
    }

    /** One draw of the list. */
    public record Item(List<Integer> balls, Look look) {}

    private final ObjectProperty<List<Item>> items = new SimpleObjectProperty<>(List.of());

    public DrawList() {
        Nodes.styled(this, "draw-list");
        items.subscribe(
                now -> getChildren().setAll(now.stream().map(DrawList::row).toList()));
    }

    public ObjectProperty<List<Item>> itemsProperty() {
        return items;
    }

    public List<Item> getItems() {
        return items.get();
    }

    static <T extends Labeled> T ball(T node, int number) {
        node.setText(Integer.toString(number));
        return Nodes.styled(node, "lesson-ball", "lesson-ball-" + number % 5);
    }

    private static Node row(Item item) {
        var row = Nodes.styled(new HBox(), "listed-draw");
        item.balls().forEach(number -> row.getChildren().add(ball(new Label(), number)));
        Nodes.setState(row, item.look());
        return row;
    }
}
