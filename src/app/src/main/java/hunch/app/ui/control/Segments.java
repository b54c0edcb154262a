package hunch.app.ui.control;

import hunch.app.ui.mvvm.Choice;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A choice as a row of buttons, of which one is pressed. */
public final class Segments extends ChoiceControl {
    @Override
    <T> Control control(Choice<T> shown) {
        var segments = new SegmentedButton();
        segments.setFocusTraversable(false);
        for (T option : shown.options()) {
            var button = new ToggleButton(shown.label(option));
            segments.getButtons().add(button);
            button.setMinWidth(USE_PREF_SIZE);
            bind(button, shown, option);
        }
        return segments;
    }

    /** Makes a button of a toggle group stand for one option. The group is one stop for Tab, and the arrows do the rest. */
    public static <T> void bind(ToggleButton button, Choice<T> choice, T option) {
        button.disableProperty().bind(choice.offered().map(offered -> !offered.test(option)));
        choice.valueProperty().subscribe(chosen -> button.setSelected(option.equals(chosen)));
        button.selectedProperty().subscribe((was, selected) -> {
            if (selected) {
                choice.setValue(option);
            }
        });
        button.focusTraversableProperty().bind(button.selectedProperty());
        // Pressing the chosen one again would otherwise leave none chosen.
        button.setOnAction(event -> {
            button.setSelected(true);
            button.requestFocus();
        });
    }
}
