package hunch.app.service.stats;

import hunch.core.coach.Coach;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How skill has moved over some rounds.
 *
 * @param skills each round's, the oldest first
 */
public record Trend(List<Integer> skills) {
    /** What the latest rounds say beside the first. */
    public enum Direction {
        UP,
        /** Level, at good play. */
        STRONG,
        LEVEL,
        DOWN,
        TOO_EARLY
    }

    /** With fewer rounds, one good or bad one would pass for a trend. */
    public static final int ENOUGH_ROUNDS = 6;

    private static final int MOST_COMPARED = 10;
    private static final int MOST_POINTS = 12;
    private static final int REAL_CHANGE = 5;

    /** How many rounds at each end are compared. */
    public int compared() {
        return skills.size() < ENOUGH_ROUNDS ? skills.size() : Math.min(MOST_COMPARED, skills.size() / 2);
    }

    public int first() {
        return mean(0, compared());
    }

    public int latest() {
        return mean(skills.size() - compared(), skills.size());
    }

    public Direction direction() {
        if (skills.size() < ENOUGH_ROUNDS) {
            return Direction.TOO_EARLY;
        }
        if (Math.abs(latest() - first()) >= REAL_CHANGE) {
            return latest() > first() ? Direction.UP : Direction.DOWN;
        }
        return latest() >= Coach.GOOD_SKILL ? Direction.STRONG : Direction.LEVEL;
    }

    /** The mean of each of a few stretches of equal length, the oldest first. */
    public List<Integer> points() {
        int points = Math.min(MOST_POINTS, skills.size());
        return IntStream.range(0, points)
                .mapToObj(point -> mean(point * skills.size() / points, (point + 1) * skills.size() / points))
                .toList();
    }

    private int mean(int from, int until) {
        return (int) Math.round(skills.subList(from, until).stream()
                .mapToInt(Integer::intValue)
                .average()
                .orElse(0));
    }
}
