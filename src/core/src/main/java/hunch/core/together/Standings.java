package hunch.core.together;

import hunch.core.coach.Grade;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The score of a contest between its rounds. Sides are numbered from 0. Immutable. */
public sealed interface Standings permits SeekStandings, TeamStandings {
    List<Integer> points();

    boolean isBegun();

    boolean isOver();

    /** Returns the side that makes a guess, counted from 0, of the next round. */
    int guesser(int turn);

    /** Returns the points while the next round is under way, with guesses of these grades. */
    List<Integer> pointsDuring(List<Grade> grades);

    /** Returns the standings once the next round has ended. */
    Standings after(List<Grade> grades, boolean found);

    /** Returns a fresh contest, which the next side starts. */
    Standings rematch();

    /** Returns the sides with the most points. */
    default List<Integer> leaders() {
        int most = Collections.max(points());
        return IntStream.range(0, points().size())
                .filter(side -> points().get(side) == most)
                .boxed()
                .toList();
    }
}
