package hunch.app.ui.control;

import hunch.app.ui.mvvm.Field;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.PasswordField;

/** Edits a {@link Field} without showing it, for a PIN or a secret. */
public final class MaskedInput extends PasswordField {
    private final ObjectProperty<Field> field = new SimpleObjectProperty<>();

    public MaskedInput() {
        Nodes.once(field, edited -> textProperty().bindBidirectional(edited.textProperty()));
        // Text that a button has put there is typed on from its end. Typing places the caret after this.
        textProperty().subscribe((was, now) -> end());
    }

    public ObjectProperty<Field> fieldProperty() {
        return field;
    }

    public Field getField() {
        return field.get();
    }

    // A password field names itself with nothing, so that its text is never read out.
    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT
                ? getAccessibleText()
                : super.queryAccessibleAttribute(attribute, parameters);
    }
}
