package hunch.app.desktop.word;

import hunch.app.desktop.board.Mark;
import hunch.app.text.Words;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Something to press on the Word board: a letter, or a word of an own list. */
public final class WordKey {
    private final String text;
    private final Runnable action;
    private final ReadOnlyObjectWrapper<Mark> look = new ReadOnlyObjectWrapper<>(Mark.OPEN);
    private final ObservableValue<String> spoken;

    WordKey(Words words, String text, Runnable action) {
        this.text = text;
        this.action = action;
        spoken = look.map(now -> words.text(messageFor(now), text));
    }

    public String getText() {
        return text;
    }

    public ObservableValue<Mark> lookProperty() {
        return look.getReadOnlyProperty();
    }

    public Mark getLook() {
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

    void show(Mark now) {
        look.set(now);
    }

    // Word has no Liar, and its keys never show a missed secret.
    private static String messageFor(Mark mark) {
        return switch (mark) {
            case OUT -> "word.key.out";
            case TOO_LOW -> "word.key.too_low";
            case TOO_HIGH -> "word.key.too_high";
            case RIGHT -> "word.key.right";
            case OPEN, DOUBTED, MISSED, LIE -> "word.key.open";
        };
    }
}
