package hunch.app.desktop.controls;

import hunch.app.desktop.base.Flag;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.controlsfx.control.ToggleSwitch;

/** Edits a {@link Flag}. */
public final class Switch extends ToggleSwitch {
    private final ObjectProperty<Flag> flag = new SimpleObjectProperty<>();

    public Switch() {
        accessibleTextProperty().bind(textProperty());
        Ui.once(flag, edited -> selectedProperty().bindBidirectional(edited.onProperty()));
    }

    public ObjectProperty<Flag> flagProperty() {
        return flag;
    }

    public Flag getFlag() {
        return flag.get();
    }
}
