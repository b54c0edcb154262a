package hunch.app.ui.art;

import hunch.app.model.StoredNames;
import hunch.core.coach.Grade;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/**
 * A row with a mark for each guess: a star for Best, a tick for Sound, "!" for Risky, a cross for Wasted, and a dot for
 * one that did not count, which has no grade.
 */
public final class GradeMarks extends Region {
    private static final double PITCH = 1.2;
    private static final double LONGEST_ROW = 16;

    private final ObjectProperty<List<Optional<Grade>>> grades = new SimpleObjectProperty<>(this, "grades", List.of());

    public GradeMarks() {
        Drawing.addStyle(this, "grade-marks");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
        grades.subscribe((was, now) -> getChildren()
                .setAll(now == null ? List.of() : now.stream().map(Badge::new).toList()));
    }

    public ObjectProperty<List<Optional<Grade>>> gradesProperty() {
        return grades;
    }

    public List<Optional<Grade>> getGrades() {
        return grades.get();
    }

    public void setGrades(List<Optional<Grade>> value) {
        grades.set(value);
    }

    @Override
    protected double computePrefWidth(double height) {
        return prefHeight(-1) * Math.min(LONGEST_ROW, lengthInMarks());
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
        Badge(Optional<Grade> grade) {
            super("grade-" + grade.map(StoredNames::name).orElse("uncounted"), 20, 20);
            Outline sign = grade.map(Badge::sign).orElseGet(() -> Outline.circle(0, 10, 2));
            shapes.getChildren().add(sign.in("grade-sign"));
        }

        private static Outline sign(Grade grade) {
            return switch (grade) {
                case BEST -> Outline.STAR.placed(0, 10.4, 5.8, 5.8);
                case SOUND -> new Outline("M -4.5,10.5 L -1.3,13.7 L 4.5,6.7");
                case RISKY -> new Outline("M 0,5 L 0,11 M 0,15 L 0,15.1");
                case WASTED -> new Outline("M -3.6,6.4 L 3.6,13.6 M 3.6,6.4 L -3.6,13.6");
            };
        }
    }
}
