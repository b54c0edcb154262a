package hunch.app.ui.screen.stats;

import hunch.app.ui.control.Nodes;
import hunch.core.coach.Coach;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** Skill over time, on a scale from 0 to 100, with a rule where good play begins. */
public final class SkillLine extends Region {
    private static final double DOT = 3.2;

    private final List<Integer> points;
    private final Line good = Nodes.styled(new Line(), "good");
    private final Polygon ground = Nodes.styled(new Polygon(), "ground");
    private final Polyline course = Nodes.styled(new Polyline(), "course");
    private final List<Circle> dots = new ArrayList<>();

    public SkillLine(@NamedArg("points") List<Integer> points) {
        this.points = points;
        getStyleClass().add("skill-line");
        points.forEach(point -> dots.add(Nodes.styled(new Circle(DOT), "dot")));
        getChildren().addAll(ground, good, course);
        getChildren().addAll(dots);
        getChildren().forEach(shape -> shape.setManaged(false));
    }

    @Override
    protected void layoutChildren() {
        double left = snappedLeftInset();
        double width = getWidth() - left - snappedRightInset();
        good.setEndX(getWidth());
        good.setLayoutY(snapPositionY(heightOf(Coach.GOOD_SKILL)) + 0.5);
        var corners = new ArrayList<Double>();
        for (int index = 0; index < points.size(); index++) {
            double x = left + width * (points.size() == 1 ? 0.5 : index / (points.size() - 1.0));
            double y = heightOf(points.get(index));
            dots.get(index).setCenterX(x);
            dots.get(index).setCenterY(y);
            corners.addAll(List.of(x, y));
        }
        course.getPoints().setAll(corners);
        if (points.size() > 1) {
            corners.addAll(List.of(left + width, heightOf(0), left, heightOf(0)));
            ground.getPoints().setAll(corners);
        }
    }

    private double heightOf(int skill) {
        return snappedTopInset() + (getHeight() - snappedTopInset() - snappedBottomInset()) * (100 - skill) / 100;
    }
}
