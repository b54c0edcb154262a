package hunch.app.ui.shell;

import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** Problems that wait below the header until they are dismissed. */
public final class Notices {
    private final ReadOnlyStringWrapper text = new ReadOnlyStringWrapper("");
    private String standing = "";
    private String latest = "";

    public ObservableValue<String> textProperty() {
        return text.getReadOnlyProperty();
    }

    public String getText() {
        return text.get();
    }

    /** A problem that is said only once, so that nothing may replace it. */
    public void add(String problem) {
        standing = (standing + "\n" + problem).strip();
        update();
    }

    /** The problem with what the player just tried, or empty if it worked. It replaces the one before. */
    void setLatest(String problem) {
        latest = problem;
        update();
    }

    public void dismiss() {
        standing = "";
        setLatest("");
    }

    private void update() {
        text.set((standing + "\n" + latest).strip());
    }
}
