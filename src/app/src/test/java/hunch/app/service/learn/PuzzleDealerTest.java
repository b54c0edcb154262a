package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.coach.Puzzle;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleDealerTest {
    static IntStream levels() {
        return IntStream.rangeClosed(1, Puzzle.LEVELS);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void noFiveRunningHoldTheSamePuzzleTwice(int level) {
        var dealer = new PuzzleDealer(new SplittableRandom(level));
        List<List<Candidates.Standing>> boards = IntStream.range(0, 2 * PuzzleSet.SIZE)
                .mapToObj(puzzle -> standings(dealer.deal(level).round()))
                .toList();
        for (int first = 0; first <= PuzzleSet.SIZE; first++) {
            assertThat(boards.subList(first, first + PuzzleSet.SIZE)).doesNotHaveDuplicates();
        }
    }

    private static List<Candidates.Standing> standings(Round round) {
        return IntStream.range(0, round.rules().scale().size())
                .mapToObj(round.candidates()::standing)
                .toList();
    }
}
