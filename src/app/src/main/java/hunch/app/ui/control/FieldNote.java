package hunch.app.ui.control;

import hunch.app.ui.mvvm.Field;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;

/** The line under a {@link Field}. */
public final class FieldNote extends Label {
    private final ObjectProperty<Field> field = new SimpleObjectProperty<>();

    public FieldNote() {
        Nodes.styled(this, "feedback");
        field.flatMap(Field::lineProperty).subscribe(line -> {
            setText(line == null ? "" : line.getText());
            Nodes.setState(this, "problem", line != null && line.isProblem());
        });
    }

    public ObjectProperty<Field> fieldProperty() {
        return field;
    }

    public Field getField() {
        return field.get();
    }
}
