package hunch.app.ui.board.detective;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import hunch.core.detective.Balls;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import org.jspecify.annotations.Nullable;

/** The drum in the board's corner. When it opens, its balls roll along the top row onto their columns. */
final class HiddenDraw extends Pane {
    private static final double OPENING_DEGREES = 80;
    private static final double OPENING_SHARE = 0.15;
    private static final double ROLL_SHARE = 0.5;

    private final Circle glass = Nodes.styled(new Circle(), "drum-glass");
    private final Arc rim = Nodes.styled(new Arc(), "drum-rim");
    private final List<Circle> inside = new ArrayList<>();
    private final Text question = Nodes.styled(new Text("?"), "drum-question");
    private final List<GridBall> rolling = new ArrayList<>();
    private @Nullable GridMeasures grid;
    private double time;

    HiddenDraw(int picks) {
        setMouseTransparent(true);
        for (int ball = 0; ball < picks; ball++) {
            inside.add(Nodes.styled(new Circle(), "drum-ball"));
        }
        question.setBoundsType(TextBoundsType.VISUAL);
        getChildren().add(glass);
        getChildren().addAll(inside);
        getChildren().addAll(rim, question);
        getChildren().forEach(part -> part.setManaged(false));
    }

    /** Puts these balls into the closed drum. */
    void load(Balls draw) {
        getChildren().removeAll(rolling);
        rolling.clear();
        // The farthest leaves first, so that no ball rolls through another.
        draw.numbers().forEach(number -> rolling.add(0, new GridBall(number, "rolling")));
        rolling.forEach(ball -> ball.setManaged(false));
        getChildren().addAll(rolling);
        open(0);
    }

    /** From 0, closed, to 1, when every ball lies on its column. */
    void open(double share) {
        time = share;
        if (grid != null) {
            place(grid);
        }
    }

    /** Whether every ball has come to rest. From then on the top row shows them. */
    boolean isEmpty() {
        return time >= 1;
    }

    void place(GridMeasures measures) {
        grid = measures;
        double radius = 1.3 * measures.em();
        double x = measures.side() / 2;
        double y = Math.max(radius + 2, measures.headerBallCentre());
        glass.setRadius(radius);
        GridMeasures.centre(glass, x, y, 0);
        double gap = OPENING_DEGREES * Math.min(1, time / OPENING_SHARE);
        rim.setCenterX(x);
        rim.setCenterY(y);
        rim.setRadiusX(radius);
        rim.setRadiusY(radius);
        rim.setStartAngle(gap / 2);
        rim.setLength(360 - gap);
        question.setVisible(time == 0);
        GridMeasures.centre(question, x, y - 0.35 * radius, 0);
        for (int index = 0; index < inside.size(); index++) {
            Circle ball = inside.get(index);
            double angle = Math.PI / 2 + 0.76 * (index - (inside.size() - 1) / 2.0);
            ball.setRadius(0.24 * radius);
            GridMeasures.centre(ball, x + 0.66 * radius * Math.cos(angle), y + 0.66 * radius * Math.sin(angle), 0);
            ball.setVisible(rolled(index) == 0);
        }
        for (int index = 0; index < rolling.size(); index++) {
            roll(rolling.get(index), Motion.easeOut(rolled(index)), x, measures);
            rolling.get(index).setVisible(rolled(index) > 0 && !isEmpty());
        }
    }

    private double rolled(int index) {
        double start = OPENING_SHARE + (1 - OPENING_SHARE - ROLL_SHARE) * index / (inside.size() - 1);
        return isEmpty() ? 1 : Math.max(0, Math.min(1, (time - start) / ROLL_SHARE));
    }

    private static void roll(GridBall ball, double share, double from, GridMeasures grid) {
        double toGo = (1 - share) * (grid.centreOf(ball.ball()) - from);
        double size = grid.headerBall();
        ball.setRotate(-Math.toDegrees(toGo / (size / 2)));
        GridMeasures.centre(ball, grid.centreOf(ball.ball()) - toGo, grid.headerBallCentre(), size);
    }
}
