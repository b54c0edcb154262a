package hunch.app.ui.screen.learn;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A dot for each task of a step, or each puzzle of a set. */
public final class TaskDots extends HBox {

    /** How one task stands. */
    public enum Dot {
        DONE,
        MISSED,
        NEXT,
        AHEAD
    }

    private final ObjectProperty<List<Dot>> dots = new SimpleObjectProperty<>(List.of());

    public TaskDots() {
        Nodes.styled(this, "row", "tight");
        dots.subscribe(now -> {
            Nodes.keepCount(
                    getChildren(),
                    now.size(),
                    () -> Nodes.styled(new StackPane(Nodes.styled(new Region(), "dot-sign")), "task-dot"));
            for (int index = 0; index < now.size(); index++) {
                Nodes.setState(getChildren().get(index), now.get(index));
            }
        });
    }

    public ObjectProperty<List<Dot>> dotsProperty() {
        return dots;
    }

    public List<Dot> getDots() {
        return dots.get();
    }
}
