package hunch.app.ui.board.detective;

import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;

/** The row in which the next ticket is written, with a place to press for each ball. */
final class DraftRow extends Pane {
    private final Text number = Nodes.styled(new Text(), "row-number");
    private final Text count = Nodes.styled(new Text(), "need");
    private final List<GridBall> balls = new ArrayList<>();

    DraftRow(DetectiveBoardModel model) {
        Nodes.styled(this, "grid-row", "draft-row");
        for (int each : model.evidence().size().allBalls().numbers()) {
            var ball = new GridBall(each, "on-draft");
            ball.setId("draft-" + each);
            ball.setOnFire(() -> model.pressDraft(each));
            ball.setAccessibleText(Integer.toString(each));
            balls.add(ball);
        }
        getChildren().addAll(number, count);
        getChildren().addAll(balls);
        getChildren().forEach(part -> part.setManaged(false));
    }

    void show(DetectiveBoardModel model) {
        number.setText(Integer.toString(model.evidence().tickets().size() + 1));
        count.setText(model.messages()
                .text(
                        "detectiveBoard.picked",
                        model.draft().count(),
                        model.evidence().size().picks()));
        for (GridBall ball : balls) {
            Nodes.setState(ball, "picked", model.draft().has(ball.ball()));
            Nodes.setState(ball, "ruled-out", model.marks().on(ball.ball()).isOut());
        }
    }

    void place(GridMeasures grid) {
        double middle = grid.row() / 2;
        GridMeasures.centre(number, grid.side() / 2, middle, 0);
        GridMeasures.centre(count, (grid.scoreCentre() + grid.needCentre()) / 2, middle, 0);
        balls.forEach(ball -> GridMeasures.centre(ball, grid.centreOf(ball.ball()), middle, grid.ticketBall()));
    }
}
