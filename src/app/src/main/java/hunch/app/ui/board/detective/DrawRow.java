package hunch.app.ui.board.detective;

import hunch.app.messages.Messages;
import hunch.app.ui.control.Nodes;
import hunch.core.detective.BallMark;
import hunch.core.detective.Balls;
import hunch.core.detective.Need;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** The top of the board: a ball for each column with its mark, and what the draw as a whole needs. */
final class DrawRow extends Pane {
    private final List<GridBall> balls = new ArrayList<>();
    private final List<Region> signs = new ArrayList<>();
    private final Text matched = Nodes.styled(new Text(), "caption");
    private final Text needs = Nodes.styled(new Text(), "caption");
    private final NeedCells cells = new NeedCells();
    private int cursor = 1;

    DrawRow(DetectiveBoardModel model) {
        Nodes.styled(this, "grid-row", "draw-row");
        for (int each : model.evidence().size().allBalls().numbers()) {
            var ball = new GridBall(each, "on-top");
            ball.setId("ball-" + each);
            ball.setOnFire(() -> model.press(each, false));
            balls.add(ball);
            signs.add(Nodes.styled(new Region(), "sign"));
        }
        matched.setText(model.messages().text("detectiveBoard.matched"));
        getChildren().addAll(balls);
        getChildren().addAll(signs);
        getChildren().addAll(matched, needs);
        getChildren().addAll(cells.nodes());
        getChildren().forEach(part -> part.setManaged(false));
    }

    void show(Need draw, DetectiveBoardModel model) {
        Messages messages = model.messages();
        Nodes.setState(this, "lit", model.spotlight().tickets().contains(0));
        for (GridBall ball : balls) {
            BallMark mark = model.marks().on(ball.ball());
            ball.show(mark, model.spotlight().columns().has(ball.ball()));
            // The whole row is one stop for Tab, and the arrows do the rest.
            ball.setFocusTraversable(ball.ball() == cursor && !model.isLocked());
            ball.setAccessibleText(
                    messages.text("detectiveBoard.ball", ball.ball(), messages.name("detectiveBoard.mark", mark)));
            Region sign = signs.get(ball.ball() - 1);
            Nodes.setState(
                    sign, mark == BallMark.OPEN ? model.spotlight().follows().on(ball.ball()) : mark);
            Nodes.setState(sign, "suggested", mark == BallMark.OPEN);
        }
        setAccessibleText(
                messages.text("detectiveBoard.draw", draw.ticket().score(), cells.show(this, draw, messages)));
        needs.setText(messages.text(model.grades().isEmpty() ? "detectiveBoard.needs" : "detectiveBoard.drawsLeft"));
        if (!model.grades().isEmpty()) {
            cells.showDraws(messages.number(model.grades().get(0).drawsBefore()), List.of());
        }
    }

    void showDrawn(Balls drawn) {
        balls.forEach(ball -> Nodes.setState(ball, "drawn", drawn.has(ball.ball())));
    }

    /** The ball that the keys act on. */
    int cursor() {
        return cursor;
    }

    void focus(int ball) {
        balls.get(cursor - 1).setFocusTraversable(false);
        cursor = ball;
        balls.get(ball - 1).setFocusTraversable(true);
        balls.get(ball - 1).requestFocus();
    }

    void place(GridMeasures grid) {
        for (GridBall ball : balls) {
            double x = grid.centreOf(ball.ball());
            GridMeasures.centre(ball, x, grid.headerBallCentre(), grid.headerBall());
            GridMeasures.centre(signs.get(ball.ball() - 1), x, grid.marksCentre(), 0.8 * grid.em());
        }
        double figures = grid.marksCentre() - 0.2 * grid.em();
        GridMeasures.centre(matched, grid.scoreCentre(), figures - 1.4 * grid.em(), 0);
        GridMeasures.centre(needs, grid.needCentre(), figures - 1.4 * grid.em(), 0);
        cells.place(grid, figures, 1.5 * grid.em());
    }
}
