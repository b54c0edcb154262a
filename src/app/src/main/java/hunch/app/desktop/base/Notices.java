package hunch.app.desktop.base;

import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** Problems that wait at the top of the window until they are dismissed. */
public final class Notices {
    private final ReadOnlyStringWrapper text = new ReadOnlyStringWrapper("");
    private String standing = "";
    private String latest = "";

    public ObservableValue<String> text() {
        return text.getReadOnlyProperty();
    }

    /** A problem with the data folder. It is said only once, so nothing may replace it. */
    public void add(String problem) {
        standing = (standing + "\n" + problem).strip();
        update();
    }

    /** The problem with what the player just tried, or empty if it worked. It replaces the one before. */
    public void setLatest(String problem) {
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
