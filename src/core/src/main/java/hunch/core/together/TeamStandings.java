package hunch.core.together;

import hunch.core.coach.Grade;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Teams that take turns on one board. A Best guess earns a point, and so does finding the secret.
 *
 * @param first the team that opens the first round; the next team opens the next
 */
public record TeamStandings(int rounds, int first, int played, List<Integer> points) implements Standings {
    public TeamStandings {
        points = List.copyOf(points);
    }

    /** Returns a contest in which each team opens equally many rounds. */
    public static TeamStandings start(int teams, int roundsEach) {
        return new TeamStandings(teams * roundsEach, 0, 0, Collections.nCopies(teams, 0));
    }

    public static int pointsFor(Grade grade, boolean found) {
        return (grade == Grade.BEST ? 1 : 0) + (found ? 1 : 0);
    }

    @Override
    public boolean isBegun() {
        return played > 0;
    }

    @Override
    public boolean isOver() {
        return played == rounds;
    }

    @Override
    public int guesser(int turn) {
        return (first + played + turn) % points.size();
    }

    @Override
    public List<Integer> pointsDuring(List<Grade> grades) {
        return after(grades, false).points();
    }

    @Override
    public Standings after(List<Grade> grades, boolean found) {
        var next = new ArrayList<>(points);
        for (int turn = 0; turn < grades.size(); turn++) {
            int team = guesser(turn);
            next.set(team, next.get(team) + pointsFor(grades.get(turn), found && turn == grades.size() - 1));
        }
        return new TeamStandings(rounds, first, played + 1, next);
    }

    @Override
    public Standings rematch() {
        return new TeamStandings(rounds, (first + 1) % points.size(), 0, Collections.nCopies(points.size(), 0));
    }
}
