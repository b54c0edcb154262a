package hunch.app.desktop.lab;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Until the statistics use {@link ScoreTable}. */
public final class ScoresViewModel {
    private final ObjectProperty<ScoreRows> rows = new SimpleObjectProperty<>();

    public ObjectProperty<ScoreRows> rows() {
        return rows;
    }

    public ScoreRows getRows() {
        return rows.get();
    }
}
