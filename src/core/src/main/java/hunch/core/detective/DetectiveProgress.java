package hunch.core.detective;

import java.util.ArrayList;
import java.util.List;

/**
 * All that a player has done in a game of Detective.
 *
 * @param played the tickets of a round, or the answers to a case
 * @param hints how many hints were taken; a wrong answer to a case counts as one
 * @param hinted the balls that the last hint was about; more help with those is no new hint
 */
public record DetectiveProgress(List<Balls> played, BallMarks marks, int hints, Balls hinted, boolean gaveUp) {
    public static final DetectiveProgress START =
            new DetectiveProgress(List.of(), BallMarks.NONE, 0, Balls.NONE, false);

    public DetectiveProgress {
        played = List.copyOf(played);
    }

    public boolean finds(Balls draw) {
        return played.contains(draw);
    }

    /** Returns whether a game with this setup and draw is over. */
    public boolean ends(DetectiveSetup setup, Balls draw) {
        return finds(draw)
                || gaveUp
                || (setup.rules() instanceof TicketRules rules && played.size() >= rules.allowed());
    }

    /** Returns whether the other has all of these tickets and hints, and so may be a later state of the same game. */
    public boolean leadsTo(DetectiveProgress other) {
        return hints <= other.hints
                && played.size() <= other.played.size()
                && played.equals(other.played.subList(0, played.size()));
    }

    DetectiveProgress withTicket(Balls ticket, boolean countsAsHint) {
        List<Balls> longer = new ArrayList<>(played);
        longer.add(ticket);
        return new DetectiveProgress(longer, marks, countsAsHint ? hints + 1 : hints, hinted, gaveUp);
    }

    DetectiveProgress withMarks(BallMarks newMarks) {
        return new DetectiveProgress(played, newMarks, hints, hinted, gaveUp);
    }

    DetectiveProgress withHintAbout(Balls balls) {
        return hinted.hasAll(balls) ? this : new DetectiveProgress(played, marks, hints + 1, balls, gaveUp);
    }

    DetectiveProgress givenUp() {
        return new DetectiveProgress(played, marks, hints, hinted, true);
    }
}
