package hunch.app.ui.art;

import hunch.core.coach.Coach;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;

/** A skill from 0 to 100, as a figure inside a ring that is filled that far. */
public final class SkillRing extends Region {
    /** The skill of a round in which no guess counted. */
    public static final int NONE = -1;

    private static final int FAIR_FROM = 50;

    private final IntegerProperty skill = new SimpleIntegerProperty(this, "skill", NONE);
    private final Circle track = new Circle();
    private final Arc filled = new Arc();
    private final Text figure = new Text();
    private final Text caption = new Text();

    public SkillRing() {
        Drawing.dress(this, "skill-ring");
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        track.getStyleClass().add("ring-track");
        figure.getStyleClass().add("ring-figure");
        caption.getStyleClass().add("ring-caption");
        filled.setStartAngle(90);
        track.setManaged(false);
        filled.setManaged(false);
        getChildren().addAll(track, filled, figure, caption);
        setAccessibleRole(AccessibleRole.TEXT);
        accessibleTextProperty().bind(caption.textProperty().concat(" ").concat(figure.textProperty()));
        skill.subscribe(value -> show(value.intValue()));
    }

    public IntegerProperty skillProperty() {
        return skill;
    }

    public int getSkill() {
        return skill.get();
    }

    public void setSkill(int value) {
        skill.set(value);
    }

    public StringProperty captionProperty() {
        return caption.textProperty();
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String value) {
        caption.setText(value);
    }

    private void show(int value) {
        figure.setText(value < 0 ? "–" : Integer.toString(value));
        String band = value >= FAIR_FROM ? "ring-fair" : "ring-low";
        filled.getStyleClass().setAll("ring-filled", value >= Coach.GOOD_SKILL ? "ring-good" : band);
        filled.setVisible(value > 0);
        filled.setLength(-3.6 * value);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 3.3 * figure.getFont().getSize();
    }

    @Override
    protected double computePrefHeight(double width) {
        return getPrefWidth() > 0 ? getPrefWidth() : computePrefWidth(-1);
    }

    @Override
    protected void layoutChildren() {
        double side = Math.min(getWidth(), getHeight());
        for (Shape ring : List.of(track, filled)) {
            ring.setLayoutX(getWidth() / 2);
            ring.setLayoutY(getHeight() / 2);
            ring.setStrokeWidth(0.1 * side);
        }
        track.setRadius(0.45 * side);
        filled.setRadiusX(0.45 * side);
        filled.setRadiusY(0.45 * side);
        double below = getCaption().isEmpty() ? 0 : caption.prefHeight(-1);
        double top = (getHeight() - figure.prefHeight(-1) - 0.8 * below) / 2;
        figure.relocate((getWidth() - figure.prefWidth(-1)) / 2, top);
        caption.relocate((getWidth() - caption.prefWidth(-1)) / 2, top + 0.92 * figure.prefHeight(-1));
    }
}
