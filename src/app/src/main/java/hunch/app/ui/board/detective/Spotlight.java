package hunch.app.ui.board.detective;

import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.Deduction;
import hunch.core.detective.Need;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a hint or a step of Review lights up on the board. It marks nothing.
 *
 * @param tickets the numbers of the rows; 0 is the draw
 * @param balls the balls that are spoken of
 * @param follows the marks that follow, which are shown as suggestions
 */
public record Spotlight(List<Integer> tickets, Balls balls, BallMarks follows) {
    public static final Spotlight NONE = onBalls(Balls.NONE);

    public Spotlight {
        tickets = List.copyOf(tickets);
    }

    public static Spotlight onBalls(Balls balls) {
        return new Spotlight(List.of(), balls, BallMarks.NONE);
    }

    public static Spotlight onTickets(List<Integer> tickets, Balls balls) {
        return new Spotlight(tickets, balls, BallMarks.NONE);
    }

    /** Shows where to look, and not what follows. */
    public static Spotlight onTicketsOf(Deduction step) {
        return onTickets(rows(step), Balls.NONE);
    }

    public static Spotlight onStep(Deduction step) {
        return new Spotlight(rows(step), step.settled().with(step.shared()), BallMarks.NONE.after(step));
    }

    /** The balls that are lit in the top row. The others are lit on their tickets. */
    Balls columns() {
        return tickets.isEmpty() ? balls : follows.marked();
    }

    private static List<Integer> rows(Deduction step) {
        return Stream.concat(step.added().stream(), step.taken().stream())
                .map(Need::number)
                .toList();
    }
}
