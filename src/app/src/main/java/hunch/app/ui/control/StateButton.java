package hunch.app.ui.control;

import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;

/** A button whose look follows a value: see {@link Nodes#stateOf}. */
public final class StateButton extends Button {
    private final ObjectProperty<Object> state = Nodes.stateOf(this);

    public ObjectProperty<Object> stateProperty() {
        return state;
    }

    public Object getState() {
        return state.get();
    }
}
