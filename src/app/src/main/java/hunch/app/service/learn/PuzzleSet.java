package hunch.app.service.learn;

import hunch.core.coach.Puzzle;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Five puzzles. Two right answers raise the level by one, and a wrong one takes half a level back.
 *
 * @param rating what the player carries from set to set
 * @param results whether each puzzle so far was solved
 */
public record PuzzleSet(int rating, List<Boolean> results) {
    public static final int SIZE = 5;

    private static final int RIGHT_ANSWERS_A_LEVEL = 2;

    public PuzzleSet {
        rating = Math.max(0, Math.min(rating, Puzzle.LEVELS * RIGHT_ANSWERS_A_LEVEL - 1));
        results = List.copyOf(results);
    }

    public static PuzzleSet at(int rating) {
        return new PuzzleSet(rating, List.of());
    }

    public int level() {
        return 1 + rating / RIGHT_ANSWERS_A_LEVEL;
    }

    public PuzzleSet after(boolean solved) {
        return new PuzzleSet(
                rating + (solved ? 1 : -1),
                Stream.concat(results.stream(), Stream.of(solved)).toList());
    }

    public int solved() {
        return Collections.frequency(results, true);
    }

    public boolean isOver() {
        return results.size() == SIZE;
    }
}
