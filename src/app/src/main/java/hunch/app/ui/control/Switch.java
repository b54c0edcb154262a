package hunch.app.ui.control;

import hunch.app.ui.mvvm.Flag;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.ToggleSwitch;

/** Edits a {@link Flag}. */
public final class Switch extends ToggleSwitch {
    private final ObjectProperty<Flag> flag = new SimpleObjectProperty<>();

    public Switch() {
        accessibleTextProperty().bind(textProperty());
        // The skin listens to the thumb alone, and people click the words.
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            release.consume();
            if (contains(release.getX(), release.getY())) {
                fire();
            }
        });
        Nodes.once(flag, edited -> selectedProperty().bindBidirectional(edited.onProperty()));
    }

    public ObjectProperty<Flag> flagProperty() {
        return flag;
    }

    public Flag getFlag() {
        return flag.get();
    }
}
