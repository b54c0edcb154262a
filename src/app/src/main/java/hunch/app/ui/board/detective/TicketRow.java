package hunch.app.ui.board.detective;

import hunch.app.ui.control.Nodes;
import hunch.core.coach.Grade;
import hunch.core.detective.Balls;
import hunch.core.detective.GradedTicket;
import hunch.core.detective.Need;
import java.util.List;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;

/** One ticket of the board: its number, its balls in their columns, its score and what it needs. */
final class TicketRow extends Pane {
    private final Text number = Nodes.styled(new Text(), "row-number");
    private final List<GridBall> balls;
    private final NeedCells cells = new NeedCells();

    TicketRow(int ticket, Balls onTicket) {
        Nodes.styled(this, "grid-row", "ticket-row");
        setId("ticket-" + ticket);
        setAccessibleRole(AccessibleRole.TEXT);
        number.setText(Integer.toString(ticket));
        balls = onTicket.numbers().stream()
                .map(ball -> new GridBall(ball, "on-ticket"))
                .toList();
        getChildren().add(number);
        getChildren().addAll(balls);
        getChildren().addAll(cells.nodes());
        getChildren().forEach(part -> part.setManaged(false));
    }

    void show(Need need, DetectiveBoardModel model) {
        boolean lit = model.spotlight().tickets().contains(need.number());
        Nodes.setState(this, "lit", lit);
        for (GridBall ball : balls) {
            ball.show(
                    model.marks().on(ball.ball()),
                    lit && model.spotlight().balls().has(ball.ball()));
        }
        String needed = cells.show(this, need, model.messages());
        if (!model.grades().isEmpty()) {
            GradedTicket graded = model.grades().get(need.number() - 1);
            // All first tickets are alike, so the first has a dot.
            Optional<Grade> mark = Optional.of(graded.grade()).filter(grade -> need.number() > 1);
            cells.showDraws(model.messages().number(graded.drawsLeft()), List.of(mark));
        }
        setAccessibleText(model.messages()
                .text(
                        "detectiveBoard.ticket",
                        need.number(),
                        need.ticket().balls(),
                        need.ticket().score(),
                        needed));
    }

    void place(GridMeasures grid) {
        double middle = grid.row() / 2;
        GridMeasures.centre(number, grid.side() / 2, middle, 0);
        balls.forEach(ball -> GridMeasures.centre(ball, grid.centreOf(ball.ball()), middle, grid.ticketBall()));
        cells.place(grid, middle, grid.row());
    }
}
