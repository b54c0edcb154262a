package hunch.app.desktop.controls;

import hunch.app.desktop.base.Choice;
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
            button.disableProperty().bind(shown.offered().map(offered -> !offered.test(option)));
            shown.valueProperty().subscribe(chosen -> button.setSelected(option.equals(chosen)));
            button.selectedProperty().subscribe((was, selected) -> {
                if (selected) {
                    shown.setValue(option);
                }
            });
            // One stop for Tab, and the arrows for the rest.
            button.focusTraversableProperty().bind(button.selectedProperty());
            // Pressing the chosen one again would otherwise leave none chosen.
            button.setOnAction(event -> button.setSelected(true));
        }
        return segments;
    }
}
