package hunch.app.ui.screen.together;

import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.core.guess.Scale;
import hunch.core.together.SecretRules;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A secret being typed, with keys so that a mouse alone can enter it. */
public final class SecretEntry {
    private final Field field = new Field();
    private final ObjectProperty<List<String>> labels = new SimpleObjectProperty<>(List.of());
    private SecretGame game = SecretGame.NUMBER;

    public Field getField() {
        return field;
    }

    public ObservableValue<List<ButtonItem>> keysProperty() {
        return labels.map(shown -> getKeys());
    }

    public List<ButtonItem> getKeys() {
        return labels.get().stream()
                .map(label -> new ButtonItem(null, label, () -> type(label)))
                .toList();
    }

    public void erase() {
        field.setText(field.getText().replaceFirst(game == SecretGame.DETECTIVE ? "\\d+\\D*$" : "\\X$", ""));
    }

    void offerKeysFor(SecretRules rules) {
        game = SecretGame.of(rules);
        if (rules instanceof SecretRules.Tickets tickets) {
            labels.set(tickets.rules().size().allBalls().numbers().stream()
                    .map(String::valueOf)
                    .toList());
        } else if (rules instanceof SecretRules.Guessing guessing) {
            labels.set(characters(guessing.rules().scale())
                    .chars()
                    .mapToObj(Character::toString)
                    .toList());
        }
    }

    private static String characters(Scale scale) {
        if (scale instanceof Scale.Numbers numbers) {
            return numbers.from() < 0 ? "-1234567890" : "1234567890";
        }
        return scale.alphabet().letters();
    }

    private void type(String label) {
        field.setText(
                switch (game) {
                    case LETTER -> label;
                    case NUMBER, WORD -> field.getText() + label;
                    case DETECTIVE -> (field.getText() + " " + label).strip();
                });
    }
}
