package hunch.app.ui.control;

import hunch.app.ui.mvvm.Choice;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Shows a {@link Choice}, and rebuilds itself when given another. */
public abstract class ChoiceControl extends StackPane {
    private final ObjectProperty<Choice<?>> choice = new SimpleObjectProperty<>();

    ChoiceControl() {
        setAlignment(Pos.CENTER_LEFT);
        choice.subscribe((was, now) -> {
            getChildren().clear();
            if (now != null) {
                Region control = control(now);
                control.accessibleTextProperty().bind(accessibleTextProperty());
                getChildren().add(control);
            }
        });
    }

    public final ObjectProperty<Choice<?>> choiceProperty() {
        return choice;
    }

    public final Choice<?> getChoice() {
        return choice.get();
    }

    abstract <T> Region control(Choice<T> shown);
}
