package hunch.app.ui.screen.round;

import hunch.app.ui.control.Nodes;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A dot for each guess: full while it is in hand, hollow once it is spent. */
public final class GuessCounter extends FlowPane {
    private static final int MOST_LARGE = 10;

    private final IntegerProperty left = new SimpleIntegerProperty(this, "left", -1);
    private final IntegerProperty total = new SimpleIntegerProperty(this, "total");

    public GuessCounter() {
        Nodes.styled(this, "pips");
        total.subscribe((was, now) -> {
            Nodes.setState(this, "many", getTotal() > MOST_LARGE);
            getChildren()
                    .setAll(Stream.generate(() -> Nodes.styled(new Region(), "pip"))
                            .limit(getTotal())
                            .toList());
            fill();
        });
        left.subscribe((was, now) -> fill());
    }

    public IntegerProperty leftProperty() {
        return left;
    }

    public int getLeft() {
        return left.get();
    }

    public IntegerProperty totalProperty() {
        return total;
    }

    public int getTotal() {
        return total.get();
    }

    private void fill() {
        for (int pip = 0; pip < getChildren().size(); pip++) {
            Nodes.setState(getChildren().get(pip), "spent", pip >= getLeft());
        }
    }
}
