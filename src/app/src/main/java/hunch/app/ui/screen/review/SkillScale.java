package hunch.app.ui.screen.review;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A bar from 0 to 100, filled to a skill, with a labelled mark at what random guessing scores. */
public final class SkillScale extends Region {
    private final ObjectProperty<SkillMarks> marks = new SimpleObjectProperty<>(new SkillMarks(0, 0, ""));
    private final Region track = Nodes.styled(new Region(), "scale-track");
    private final Region fill = Nodes.styled(new Region(), "scale-fill");
    private final Region tick = Nodes.styled(new Region(), "scale-tick");
    private final Label label = Nodes.styled(new Label(), "comment");

    public SkillScale() {
        Nodes.styled(this, "skill-scale");
        getChildren().addAll(track, fill, tick, label);
        marks.subscribe(now -> {
            label.setText(now.randomLabel());
            tick.setVisible(!now.randomLabel().isEmpty());
            requestLayout();
        });
    }

    public ObjectProperty<SkillMarks> marksProperty() {
        return marks;
    }

    public SkillMarks getMarks() {
        return marks.get();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        label.autosize();
        double above = getHeight() - label.getHeight();
        double at = snapPositionX(getWidth() * getMarks().random() / 100);
        track.resizeRelocate(0, above / 4, getWidth(), above / 2);
        fill.resizeRelocate(0, above / 4, getWidth() * getMarks().skill() / 100, above / 2);
        double thickness = tick.prefWidth(-1);
        tick.resizeRelocate(at - thickness / 2, 0, thickness, above);
        label.relocate(
                snapPositionX(Math.max(0, Math.min(getWidth() - label.getWidth(), at - label.getWidth() / 2))), above);
    }
}
