package hunch.app.desktop.base;

import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The line under an entry: why it was refused, or a plain note. */
public final class Feedback {
    /** Compared by identity, so that the same mistake made twice shakes the entry twice. */
    public static final class Line {
        private final String text;
        private final boolean problem;

        Line(String text, boolean problem) {
            this.text = text;
            this.problem = problem;
        }

        public String text() {
            return text;
        }

        public boolean isProblem() {
            return problem;
        }
    }

    private final ReadOnlyObjectWrapper<Line> line = new ReadOnlyObjectWrapper<>(new Line("", false));

    public ObservableValue<Line> line() {
        return line.getReadOnlyProperty();
    }

    public void problem(String text) {
        line.set(new Line(text, true));
    }

    public void note(String text) {
        line.set(new Line(text, false));
    }

    public void clear() {
        note("");
    }
}
