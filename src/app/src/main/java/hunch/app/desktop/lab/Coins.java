package hunch.app.desktop.lab;

import hunch.app.desktop.controls.FitGrid;
import hunch.app.desktop.controls.Ui;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** So many coins, all heads. */
public final class Coins extends FitGrid {
    private final IntegerProperty count = new SimpleIntegerProperty();

    public Coins() {
        count.subscribe(now -> getChildren()
                .setAll(Stream.generate(() -> Ui.styled(new StackPane(Ui.styled(new Region(), "head")), "coin"))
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
