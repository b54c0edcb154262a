package hunch.app.ui.shell;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Problems that wait below the header until they are dismissed. */
public final class Notices {
    private final StringProperty text = new SimpleStringProperty("");
    private String kept = "";
    private String latest = "";

    public ObservableValue<String> textProperty() {
        return text;
    }

    public String getText() {
        return text.get();
    }

    /** A problem that is said only once, so that nothing may replace it. */
    public void add(String problem) {
        kept = (kept + "\n" + problem).strip();
        update();
    }

    /** The problem with what the player just tried, or empty if it worked. It replaces the one before. */
    void setLatest(String problem) {
        latest = problem;
        update();
    }

    public void dismiss() {
        kept = "";
        setLatest("");
    }

    private void update() {
        text.set((kept + "\n" + latest).strip());
    }
}
