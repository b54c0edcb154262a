package hunch.core.detective;

/**
 * What a ticket, or the draw as a whole, still needs under some marks.
 *
 * @param number the ticket's number from 1, or 0 for the draw, which is like a ticket with every ball
 * @param open its balls that have no mark
 * @param matches how many of those must be in; negative if too many are in already
 */
public record Need(int number, ScoredTicket ticket, Balls open, int matches) {
    static Need of(int number, ScoredTicket ticket, BallMarks marks) {
        Balls balls = ticket.balls();
        return new Need(
                number,
                ticket,
                balls.without(marks.marked()),
                ticket.score() - balls.sharedWith(marks.in()).count());
    }

    public boolean isDraw() {
        return number == 0;
    }

    /** Returns whether every ball has a mark, and the marks give the score. */
    public boolean isDone() {
        return matches == 0 && open.isEmpty();
    }

    /** Returns whether the marks make the score impossible. */
    public boolean clashes() {
        return matches < 0 || matches > open.count();
    }
}
