package hunch.app.ui.art;

import hunch.core.coach.Grade;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** A row with a mark for each guess: a star for Best, a tick for Sound, "!" for Risky and a cross for Wasted. */
public final class GradeMarks extends Region {
    private static final double PITCH = 1.2;

    private final ObjectProperty<List<Grade>> grades = new SimpleObjectProperty<>(this, "grades", List.of());

    public GradeMarks() {
        Drawing.dress(this, "grade-marks");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
        grades.subscribe((was, now) -> getChildren()
                .setAll(now == null ? List.of() : now.stream().map(Badge::new).toList()));
    }

    public ObjectProperty<List<Grade>> gradesProperty() {
        return grades;
    }

    public List<Grade> getGrades() {
        return grades.get();
    }

    public void setGrades(List<Grade> value) {
        grades.set(value);
    }

    @Override
    protected double computePrefWidth(double height) {
        return prefHeight(-1) * lengthInMarks();
    }

    // A long round gets smaller marks, not a second row.
    @Override
    protected void layoutChildren() {
        double side = Math.min(getHeight(), getWidth() / lengthInMarks());
        for (int index = 0; index < getChildren().size(); index++) {
            getChildren().get(index).resizeRelocate(index * PITCH * side, (getHeight() - side) / 2, side, side);
        }
    }

    private double lengthInMarks() {
        return 1 + PITCH * Math.max(0, getChildren().size() - 1);
    }

    private static final class Badge extends Drawing {
        Badge(Grade grade) {
            super("grade-" + grade.name().toLowerCase(Locale.ROOT), 20, 20);
            String sign = switch (grade) {
                case BEST ->
                    "M 0,4.6 L 1.6,8.2 L 5.4,8.6 L 2.6,11.2 L 3.4,15 L 0,13 L -3.4,15 L -2.6,11.2"
                            + " L -5.4,8.6 L -1.6,8.2 Z";
                case SOUND -> "M -4.5,10.5 L -1.3,13.7 L 4.5,6.7";
                case RISKY -> "M 0,5 L 0,11 M 0,15 L 0,15.1";
                case WASTED -> "M -3.6,6.4 L 3.6,13.6 M 3.6,6.4 L -3.6,13.6";
            };
            shapes.getChildren().add(new Outline(sign).in("grade-sign"));
        }
    }
}
