package hunch.app.ui.control;

import hunch.app.ui.mvvm.Field;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A labelled entry for a whole number, with buttons so that a mouse alone can change it. */
public final class NumberField extends VBox {
    private final FieldInput entry = new FieldInput();
    private final Label label = Nodes.styled(new Label(), "muted");
    private final Button less = stepper("minus", -1);
    private final Button more = stepper("plus", 1);

    public NumberField() {
        Nodes.styled(this, "number-field");
        label.setLabelFor(entry);
        HBox.setHgrow(entry, Priority.ALWAYS);
        getChildren().addAll(label, Nodes.styled(new HBox(less, entry, more), "steps"));
    }

    public ObjectProperty<Field> fieldProperty() {
        return entry.fieldProperty();
    }

    public Field getField() {
        return entry.getField();
    }

    public String getLabel() {
        return label.getText();
    }

    public void setLabel(String name) {
        label.setText(name);
        less.setAccessibleText(name + " -1");
        more.setAccessibleText(name + " +1");
    }

    private Button stepper(String icon, int change) {
        var button = Nodes.styled(new Button("", Nodes.styled(new Region(), "icon", icon)), "stepper");
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> step(change));
        return button;
    }

    private void step(int change) {
        try {
            entry.setText(String.valueOf(
                    Typed.wholeNumber(entry.getText(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT) + change));
        } catch (RefusedException notANumber) {
            entry.setText("1");
        }
    }
}
