package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A small bar for each number of matches, as tall as it has come up often. */
public final class TallyBars extends HBox {
    private final ObjectProperty<@Nullable SittingTally> tally = new SimpleObjectProperty<>(this, "tally");

    public TallyBars() {
        Nodes.styled(this, "tally-bars");
        tally.subscribe(now -> getChildren()
                .setAll(
                        now == null
                                ? List.of()
                                : now.columns().stream().map(TallyBars::bar).toList()));
    }

    public ObjectProperty<@Nullable SittingTally> tallyProperty() {
        return tally;
    }

    public @Nullable SittingTally getTally() {
        return tally.get();
    }

    private static VBox bar(SittingTally.Column column) {
        Region bar = Nodes.styled(new Region(), "tally-bar");
        Nodes.setState(bar, "empty", column.draws() == 0);
        var room = Nodes.styled(new StackPane(bar), "tally-room");
        bar.maxHeightProperty()
                .bind(room.prefHeightProperty().map(height -> Math.max(2, height.doubleValue() * column.share())));
        return Nodes.styled(
                new VBox(room, Nodes.styled(new Label(String.valueOf(column.matches())), "comment")), "centred");
    }
}
