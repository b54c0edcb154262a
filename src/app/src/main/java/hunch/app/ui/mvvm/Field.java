package hunch.app.ui.mvvm;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Typed text, and the line under it: why it was refused, or a plain note. Typing takes a refusal away. */
public final class Field {
    /** Not a record: the same mistake made twice must count as a change, to shake the input again. */
    public static final class Line {
        private final String text;
        private final boolean problem;
        private final int start;
        private final int end;

        Line(String text, boolean problem, int start, int end) {
            this.text = text;
            this.problem = problem;
            this.start = start;
            this.end = end;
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
    private final ObjectProperty<Line> line = new SimpleObjectProperty<>(new Line("", false, 0, 0));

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
        return line;
    }

    public Line getLine() {
        return line.get();
    }

    public void problem(String message) {
        problem(message, 0, Integer.MAX_VALUE);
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
        line.set(new Line(message, false, 0, 0));
    }

    /** Empties the line, and leaves the text. */
    public void clear() {
        note("");
    }
}
