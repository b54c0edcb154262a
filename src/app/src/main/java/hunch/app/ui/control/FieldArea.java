package hunch.app.ui.control;

import hunch.app.ui.mvvm.Field;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Edits a {@link Field} of several lines. Tab leaves it, as it leaves any other field. */
public final class FieldArea extends TextArea {
    private final ObjectProperty<Field> field = new SimpleObjectProperty<>();

    public FieldArea() {
        setWrapText(true);
        setOnContextMenuRequested(request -> EditMenu.show(this, request));
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
                key.consume();
                // A text area moves the focus only for Ctrl+Tab.
                fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, key.isShiftDown(), true, false, false));
            }
        });
        Nodes.once(field, edited -> {
            textProperty().bindBidirectional(edited.textProperty());
            edited.lineProperty().subscribe(line -> {
                Nodes.setState(this, "problem", line.isProblem());
                setAccessibleHelp(line.getText());
            });
        });
    }

    public ObjectProperty<Field> fieldProperty() {
        return field;
    }

    public Field getField() {
        return field.get();
    }
}
