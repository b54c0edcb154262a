package hunch.core.lotto;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A ticket and the balls that it was played against.
 *
 * @param balls the main numbers in the order drawn
 * @param extraBalls those of the second drum in the order drawn, or the bonus ball, or none
 */
public record Draw(Ticket ticket, List<Integer> balls, List<Integer> extraBalls) {
    public Draw {
        balls = List.copyOf(balls);
        extraBalls = List.copyOf(extraBalls);
    }

    /** Returns the draw of these balls, given as {@link #allBalls()} gives them. */
    public static Draw of(Ticket ticket, List<Integer> allBalls) {
        int picks = ticket.lottery().picks();
        return new Draw(ticket, allBalls.subList(0, picks), allBalls.subList(picks, allBalls.size()));
    }

    /** Returns every ball in the order drawn: the main ones, then the extra ones. */
    public List<Integer> allBalls() {
        return Stream.concat(balls.stream(), extraBalls.stream()).toList();
    }

    /** Returns whether the ticket holds the ball at this place in {@link #allBalls()}. */
    public boolean isMatch(int place) {
        boolean secondDrum = place >= balls.size() && ticket.lottery().hasSecondDrum();
        return (secondDrum ? ticket.extras() : ticket.numbers())
                .contains(allBalls().get(place));
    }

    /** Returns the matches among the main balls and among the extra ones. */
    public Score result() {
        return resultAfter(allBalls().size());
    }

    /** Returns the result from the first so many of {@link #allBalls()}. */
    public Score resultAfter(int count) {
        int extra =
                (int) IntStream.range(balls.size(), count).filter(this::isMatch).count();
        List<Integer> main = balls.subList(0, Math.min(count, balls.size()));
        return new Score((int) ticket.numbers().stream().filter(main::contains).count(), extra);
    }
}
