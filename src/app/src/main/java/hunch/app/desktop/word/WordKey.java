package hunch.app.desktop.word;

import hunch.app.text.Words;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Something to press on the Word board: a letter, or a word of an own list. */
public final class WordKey {
    /** What the answers say of it. */
    public enum Look {
        OPEN,
        OUT,
        TOO_LOW,
        TOO_HIGH,
        RIGHT
    }

    private final String text;
    private final Runnable action;
    private final ReadOnlyObjectWrapper<Look> look = new ReadOnlyObjectWrapper<>(Look.OPEN);
    private final ObservableValue<String> spoken;

    WordKey(Words words, String text, Runnable action) {
        this.text = text;
        this.action = action;
        spoken = look.map(now -> words.text(Words.key("word.key", now), text));
    }

    public String getText() {
        return text;
    }

    public ObservableValue<Look> lookProperty() {
        return look.getReadOnlyProperty();
    }

    public Look getLook() {
        return look.get();
    }

    public ObservableValue<String> spokenProperty() {
        return spoken;
    }

    public String getSpoken() {
        return spoken.getValue();
    }

    public void press() {
        action.run();
    }

    void show(Look now) {
        look.set(now);
    }
}
