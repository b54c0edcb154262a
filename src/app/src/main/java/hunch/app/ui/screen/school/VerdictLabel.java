package hunch.app.ui.screen.school;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A verdict in a pill. Its {@link CellState} gives it a colour, and "yes" a tick. */
public final class VerdictLabel extends Label {
    private final ObjectProperty<Object> state = Nodes.stateOf(this);

    public VerdictLabel() {
        Region tick = Nodes.styled(new Region(), "tick");
        Nodes.styled(this, "verdict-label");
        state.subscribe(now -> setGraphic(now == CellState.YES ? tick : null));
    }

    public ObjectProperty<Object> stateProperty() {
        return state;
    }

    public Object getState() {
        return state.get();
    }
}
