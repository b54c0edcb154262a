package hunch.app.service.learn;

import hunch.core.coach.Puzzle;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Deals puzzles so that no five running hold the same one twice. The easiest level has only nine. */
public final class PuzzleDealer {
    /** Different guesses can leave the same values, and that is the same puzzle. */
    private record Shape(Span span, int count, int open) {
        static Shape of(Round round) {
            Candidates left = round.candidates();
            return new Shape(left.span(), left.count(), left.openCount());
        }
    }

    private final RandomGenerator random;
    private final Deque<Shape> recent = new ArrayDeque<>();

    public PuzzleDealer(RandomGenerator random) {
        this.random = random;
    }

    public Exercise deal(int level) {
        Round round = Stream.generate(() -> Puzzle.make(level, random).round())
                .filter(made -> !recent.contains(Shape.of(made)))
                .findFirst()
                .orElseThrow();
        recent.addLast(Shape.of(round));
        if (recent.size() == PuzzleSet.SIZE) {
            recent.removeFirst();
        }
        return Exercise.of(Goal.KEEP_WIN, round);
    }
}
