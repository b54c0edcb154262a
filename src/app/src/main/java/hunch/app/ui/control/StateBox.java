package hunch.app.ui.control;

import javafx.beans.property.ObjectProperty;
import javafx.scene.layout.StackPane;

/** A pane whose look, and its children's, follows a value: see {@link Nodes#stateOf}. */
public final class StateBox extends StackPane {
    private final ObjectProperty<Object> state = Nodes.stateOf(this);

    public ObjectProperty<Object> stateProperty() {
        return state;
    }

    public Object getState() {
        return state.get();
    }
}
