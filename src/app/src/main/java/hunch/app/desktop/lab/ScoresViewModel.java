package hunch.app.desktop.lab;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The scores on show in a chart and a table, and the one that is chosen there. */
public record ScoresViewModel(ObjectProperty<List<ScoreRow>> rows, ObjectProperty<OptionalInt> chosen) {
    public ScoresViewModel() {
        this(new SimpleObjectProperty<>(List.of()), new SimpleObjectProperty<>(OptionalInt.empty()));
    }
}
