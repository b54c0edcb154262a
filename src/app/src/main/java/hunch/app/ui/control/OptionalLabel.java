package hunch.app.ui.control;

import javafx.scene.control.Label;

/** A label that takes no room while it has no text, and is never cut short where it wraps. */
public final class OptionalLabel extends Label {
    public OptionalLabel() {
        visibleProperty().bind(textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
        setMinHeight(USE_PREF_SIZE);
    }
}
