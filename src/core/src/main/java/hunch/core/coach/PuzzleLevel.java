package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What makes a puzzle of one level. Positions are found by playing at random until one fits.
 *
 * @param size the numbers on the board, from 1
 * @param guesses the guesses left, which are just enough
 * @param mostSolutions how many values may keep the win
 * @param twist what else must hold
 */
record PuzzleLevel(Host host, int size, int guesses, int mostSolutions, Predicate<Puzzle> twist) {
    static final List<PuzzleLevel> ALL = List.of(
            new PuzzleLevel(Host.FAIR, 10, 3, 2, puzzle -> true),
            new PuzzleLevel(Host.FAIR, 20, 4, 4, puzzle -> true),
            new PuzzleLevel(Host.TRICKY, 30, 4, 2, puzzle -> true),
            new PuzzleLevel(Host.TRICKY, 50, 5, 2, puzzle -> true),
            new PuzzleLevel(Host.LIAR, 20, 4, 2, PuzzleLevel::isCaught),
            new PuzzleLevel(Host.LIAR, 10, 4, 2, Predicate.not(PuzzleLevel::isCaught)),
            new PuzzleLevel(Host.LIAR, 20, 5, 2, Predicate.not(PuzzleLevel::isCaught)),
            new PuzzleLevel(Host.LIAR, 30, 6, 2, PuzzleLevel::isOffCentre),
            new PuzzleLevel(Host.LIAR, 50, 7, 2, PuzzleLevel::isOffCentre));

    // More would crowd the board.
    private static final int MOST_TURNS = 4;

    Puzzle make(RandomGenerator random) {
        return Stream.generate(() -> playAtRandom(random))
                .filter(round ->
                        !round.isOver() && new Position(round).prospect().needed() == guesses)
                .map(Puzzle::new)
                .filter(puzzle -> puzzle.solutions().size() <= mostSolutions)
                .filter(twist)
                .findFirst()
                .orElseThrow();
    }

    private Round playAtRandom(RandomGenerator random) {
        int turns = 1 + random.nextInt(MOST_TURNS);
        Setup setup = Setup.random(new Rules(new Scale.Numbers(1, size), turns + guesses, host), random);
        var played = new ArrayList<Integer>();
        Round round = Round.start(setup);
        while (played.size() < turns && !round.isOver()) {
            played.add(round.candidates().get(random.nextInt(round.candidates().count())));
            round = Round.replay(setup, played);
        }
        return round;
    }

    private static boolean isCaught(Puzzle puzzle) {
        return puzzle.round().candidates().openCount() == 0;
    }

    /** Whether halving the open values, as one would against the fair host, gives the win away. */
    private static boolean isOffCentre(Puzzle puzzle) {
        Candidates left = puzzle.round().candidates();
        int open = left.openCount();
        return !isCaught(puzzle)
                && IntStream.of((open - 1) / 2, open / 2)
                        .noneMatch(middle -> puzzle.keepsWin(left.get(left.doubtedBelow() + middle)));
    }
}
