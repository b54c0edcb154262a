package hunch.core.lotto;

import java.util.List;

/**
 * A ticket and the balls that it was played against.
 *
 * @param ticket the ticket
 * @param balls the numbers in the order drawn
 */
public record Draw(Ticket ticket, List<Integer> balls) {
    /** Copies the balls. */
    public Draw {
        balls = List.copyOf(balls);
    }

    /** Returns how many of the ticket's numbers were drawn. */
    public int score() {
        return scoreAfter(balls.size());
    }

    /** Returns the score from the first so many balls. */
    public int scoreAfter(int count) {
        return ticket.lottery().machine().score(ticket.numbers(), balls.subList(0, count));
    }
}
