package hunch.app.ui.screen.lab;

import hunch.app.ui.control.FitGrid;
import hunch.app.ui.control.Nodes;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A number of coins that all show heads. */
public final class Coins extends FitGrid {
    private final IntegerProperty count = new SimpleIntegerProperty();

    public Coins() {
        count.subscribe(now -> getChildren()
                .setAll(Stream.generate(() -> Nodes.styled(new StackPane(Nodes.styled(new Region(), "head")), "coin"))
                        .limit(now.intValue())
                        .toList()));
    }

    public IntegerProperty countProperty() {
        return count;
    }

    public int getCount() {
        return count.get();
    }
}
