package hunch.app.ui.art;

import hunch.app.model.StoredNames;
import hunch.core.coach.Grade;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/**
 * A row with a mark for each guess: a star for Best, a tick for Sound, "!" for Risky, a cross for Wasted, and a dot for
 * one that did not count, which has no grade. A Risky guess that won the round is a lucky hit, and gets a clover.
 */
public final class GradeMarks extends Region {
    private static final double PITCH = 1.2;
    private static final double LONGEST_ROW = 16;

    private final ObjectProperty<List<Optional<Grade>>> grades = new SimpleObjectProperty<>(this, "grades", List.of());
    private final BooleanProperty won = new SimpleBooleanProperty(this, "won");

    public GradeMarks() {
        Drawing.addStyle(this, "grade-marks");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
        grades.subscribe((was, now) -> draw());
        won.subscribe((was, now) -> draw());
    }

    public BooleanProperty wonProperty() {
        return won;
    }

    public boolean isWon() {
        return won.get();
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

    private void draw() {
        List<Optional<Grade>> shown = Objects.requireNonNullElse(getGrades(), List.of());
        getChildren().setAll(shown.stream().map(Badge::of).toList());
        if (isWon() && !shown.isEmpty() && shown.get(shown.size() - 1).equals(Optional.of(Grade.RISKY))) {
            getChildren().set(shown.size() - 1, Badge.clover());
        }
    }

    private double lengthInMarks() {
        return 1 + PITCH * Math.max(0, getChildren().size() - 1);
    }

    private static final class Badge extends Drawing {
        private Badge(String name, Outline sign) {
            super("grade-" + name, 20, 20);
            shapes.getChildren().add(sign.shape("grade-sign"));
        }

        static Badge of(Optional<Grade> grade) {
            return new Badge(
                    grade.map(StoredNames::name).orElse("uncounted"),
                    grade.map(Badge::sign).orElseGet(() -> Outline.circle(0, 10, 2)));
        }

        static Badge clover() {
            Outline leaves =
                    Outline.circle(3, 6, 2.9).and(Outline.circle(3, 12, 2.9)).paired();
            return new Badge("lucky", leaves.and(new Outline("M 0,9 L .9,17.6 L -.9,17.6 Z")));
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
