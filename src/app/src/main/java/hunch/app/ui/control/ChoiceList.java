package hunch.app.ui.control;

import hunch.app.ui.mvvm.Choice;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A choice as a column of buttons, of which one is pressed. */
public final class ChoiceList extends ChoiceControl {
    @Override
    <T> Region control(Choice<T> shown) {
        var column = Nodes.styled(new VBox(), "choice-list");
        var group = new ToggleGroup();
        for (T option : shown.options()) {
            var button = new ToggleButton(shown.label(option));
            button.setToggleGroup(group);
            Segments.bind(button, shown, option);
            column.getChildren().add(button);
        }
        return column;
    }
}
