package hunch.core.together;

import hunch.core.coach.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hide and seek. Each of two sides seeks once in a pair of rounds, and fewer guesses wins its point.
 *
 * @param pairs the most that are played; the contest ends sooner if one side cannot catch up
 * @param first the side that seeks first in each pair
 * @param counts the guesses of each round so far, or {@link #NOT_FOUND}
 */
public record SeekStandings(int pairs, int first, List<Integer> counts) implements Standings {
    public static final int NOT_FOUND = Integer.MAX_VALUE;

    public SeekStandings {
        counts = List.copyOf(counts);
    }

    public static SeekStandings start(int pairs) {
        return new SeekStandings(pairs, 1, List.of());
    }

    public int pairsPlayed() {
        return counts.size() / 2;
    }

    /** Returns the count of the first round of a pair, while its second is still to come. */
    public OptionalInt toBeat() {
        return counts.size() % 2 == 0 ? OptionalInt.empty() : OptionalInt.of(counts.get(counts.size() - 1));
    }

    /** Returns the count of one side in a finished pair, counted from 0. */
    public int count(int pair, int side) {
        return counts.get(2 * pair + (side == first ? 0 : 1));
    }

    /** Returns the side that won a finished pair, unless it was tied. */
    public OptionalInt winnerOf(int pair) {
        return IntStream.of(0, 1)
                .filter(side -> count(pair, side) < count(pair, 1 - side))
                .findFirst();
    }

    @Override
    public List<Integer> points() {
        return Stream.of(0, 1)
                .map(side -> (int) IntStream.range(0, pairsPlayed())
                        .filter(pair -> winnerOf(pair).equals(OptionalInt.of(side)))
                        .count())
                .toList();
    }

    @Override
    public boolean isBegun() {
        return !counts.isEmpty();
    }

    @Override
    public boolean isOver() {
        int left = pairs - pairsPlayed();
        return left == 0 || Math.abs(points().get(0) - points().get(1)) > left;
    }

    @Override
    public int guesser(int turn) {
        return (first + counts.size()) % 2;
    }

    @Override
    public List<Integer> pointsDuring(List<Grade> grades) {
        return points();
    }

    @Override
    public Standings after(List<Grade> grades, boolean found) {
        var longer = new ArrayList<>(counts);
        longer.add(found ? grades.size() : NOT_FOUND);
        return new SeekStandings(pairs, first, longer);
    }

    @Override
    public Standings rematch() {
        return new SeekStandings(pairs, 1 - first, List.of());
    }
}
