package hunch.app.ui.screen.word;

import hunch.app.messages.Messages;
import hunch.app.ui.board.TileState;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Something to press on the Word board: a letter, or a word of an own list. */
public final class WordKey {
    private final String text;
    private final Runnable action;
    private final ReadOnlyObjectWrapper<TileState> look = new ReadOnlyObjectWrapper<>(TileState.OPEN);
    private final ObservableValue<String> spoken;

    WordKey(Messages messages, String text, Runnable action) {
        this.text = text;
        this.action = action;
        spoken = look.map(now -> messages.text(messageFor(now), text));
    }

    public String getText() {
        return text;
    }

    public ObservableValue<TileState> lookProperty() {
        return look.getReadOnlyProperty();
    }

    public TileState getLook() {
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

    void show(TileState now) {
        look.set(now);
    }

    // Word has no Liar, and its keys never show a missed secret.
    private static String messageFor(TileState mark) {
        return switch (mark) {
            case OUT -> "word.key.out";
            case TOO_LOW -> "word.key.too_low";
            case TOO_HIGH -> "word.key.too_high";
            case RIGHT -> "word.key.right";
            case OPEN, DOUBTED, MISSED, LIE -> "word.key.open";
        };
    }
}
