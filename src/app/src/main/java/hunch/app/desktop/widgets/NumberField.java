package hunch.app.desktop.widgets;

import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import javafx.beans.NamedArg;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A labelled entry for a whole number, with buttons so that a mouse alone can change it. */
public final class NumberField extends VBox {
    private final TextField entry = new TextEntry();

    public NumberField(@NamedArg("label") String name, @NamedArg("less") String less, @NamedArg("more") String more) {
        Ui.styled(this, "number-field");
        var label = Ui.styled(new Label(name), "muted");
        label.setLabelFor(entry);
        HBox.setHgrow(entry, Priority.ALWAYS);
        getChildren()
                .addAll(
                        label,
                        Ui.styled(new HBox(stepper("minus", less, -1), entry, stepper("plus", more, 1)), "steps"));
    }

    public StringProperty textProperty() {
        return entry.textProperty();
    }

    private Button stepper(String icon, String accessibleName, int change) {
        var button = Ui.styled(new Button("", Ui.styled(new Region(), "icon", icon)), "stepper");
        button.setAccessibleText(accessibleName);
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        Ui.onAction(button, () -> step(change));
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
