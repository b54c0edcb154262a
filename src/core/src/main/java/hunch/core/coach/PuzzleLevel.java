package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The kinds of position that one level of puzzles holds. Each has just enough guesses, also for the middle by weight. */
record PuzzleLevel(List<RandomPositions> kinds, Predicate<Puzzle> condition) {
    // More would crowd the board.
    private static final int MOST_TURNS = 4;

    static final List<PuzzleLevel> ALL = List.of(
            new PuzzleLevel(List.of(kind(Host.FAIR, 10, 3), kind(Host.FAIR, 20, 4)), puzzle -> true),
            new PuzzleLevel(
                    List.of(kind(Host.TRICKY, 30, 4), kind(Host.TRICKY, 50, 5), kind(Host.LIAR, 20, 4)),
                    Predicate.not(PuzzleLevel::mayStillLie)),
            new PuzzleLevel(List.of(kind(Host.LIAR, 10, 4)), PuzzleLevel::mayStillLie),
            new PuzzleLevel(List.of(kind(Host.LIAR, 20, 5)), PuzzleLevel::mayStillLie),
            new PuzzleLevel(List.of(kind(Host.LIAR, 30, 6)), PuzzleLevel::isOffCentre),
            new PuzzleLevel(List.of(kind(Host.LIAR, 50, 7)), PuzzleLevel::mayStillLie),
            new PuzzleLevel(List.of(kind(Host.LIAR, 30, 6)), PuzzleLevel::isOffCentre));

    Puzzle make(RandomGenerator random) {
        return new Puzzle(kinds.get(random.nextInt(kinds.size())).find(this::fits, random));
    }

    private boolean fits(Round round) {
        var puzzle = new Puzzle(round);
        return new Position(round).prospect().needed() == round.guessesLeft()
                && puzzle.solutions().size() <= Math.max(2, round.candidates().count() / 4)
                && condition.test(puzzle)
                && puzzle.isWonByWeight();
    }

    private static RandomPositions kind(Host host, int size, int guesses) {
        return new RandomPositions(host, size, MOST_TURNS, guesses);
    }

    private static boolean mayStillLie(Puzzle puzzle) {
        return puzzle.round().candidates().mayStillLie();
    }

    /** Whether halving the open values, as one would against the fair host, gives the win away. */
    private static boolean isOffCentre(Puzzle puzzle) {
        Candidates left = puzzle.round().candidates();
        int open = left.openCount();
        return left.mayStillLie()
                && IntStream.of((open - 1) / 2, open / 2)
                        .noneMatch(middle -> puzzle.keepsWin(left.get(left.doubtedBelow() + middle)));
    }
}
