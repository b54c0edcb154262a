package hunch.app.ui.mvvm;

import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Typed text, and the line under it: why it was refused, or a plain note. Typing takes a refusal away. */
public final class Field {
    /** Compared by identity, so that the same mistake made twice shakes the entry twice. */
    public static final class Line {
        private final String text;
        private final boolean problem;
        private final int start;
        private final int end;

        Line(String text, boolean problem) {
            this(text, problem, 0, Integer.MAX_VALUE);
        }

        Line(String text, boolean problem, int start, int end) {
            this.start = start;
            this.end = end;
            this.text = text;
            this.problem = problem;
        }

        public String getText() {
            return text;
        }

        /** Where the refused part of the typed text starts. */
        public int start() {
            return start;
        }

        public int end() {
            return end;
        }

        public boolean isProblem() {
            return problem;
        }
    }

    private final StringProperty text = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Line> line = new ReadOnlyObjectWrapper<>(new Line("", false));

    public Field() {
        text.subscribe((was, now) -> {
            if (line.get().isProblem()) {
                clear();
            }
        });
    }

    public StringProperty textProperty() {
        return text;
    }

    public String getText() {
        return text.get();
    }

    public void setText(String typed) {
        text.set(typed);
    }

    public ObservableValue<Line> lineProperty() {
        return line.getReadOnlyProperty();
    }

    public Line getLine() {
        return line.get();
    }

    public void problem(String message) {
        line.set(new Line(message, true));
    }

    /** Refuses only a part of the text, so that the rest need not be typed again. */
    public void problem(String message, int start, int end) {
        line.set(new Line(message, true, start, end));
    }

    /** Selects nothing, since a slip in a code or a name is mended and not typed again. */
    public void problemToMend(String message) {
        problem(message, getText().length(), getText().length());
    }

    public void note(String message) {
        line.set(new Line(message, false));
    }

    /** Empties the line, and leaves the text. */
    public void clear() {
        note("");
    }
}
