package hunch.app.ui.control;

import hunch.app.ui.mvvm.Choice;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Separator;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A choice as a list that drops down. */
public final class Picker extends ChoiceControl {
    @Override
    <T> Control control(Choice<T> shown) {
        var box = new ChoiceBox<>(FXCollections.observableArrayList(shown.options()));
        @SuppressWarnings("unchecked") // A ChoiceBox takes separators among its items, whatever their type.
        var items = (List<Object>) box.getItems();
        for (int index = items.size() - 1; index > 0; index--) {
            if (shown.startsGroup(index)) {
                items.add(index, new Separator());
            }
        }
        box.setMaxWidth(Double.MAX_VALUE);
        box.setConverter(new StringConverter<T>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : shown.label(option);
            }

            @Override
            public T fromString(String label) {
                throw new UnsupportedOperationException("A choice box is not typed in");
            }
        });
        box.valueProperty().bindBidirectional(shown.valueProperty());
        return box;
    }
}
