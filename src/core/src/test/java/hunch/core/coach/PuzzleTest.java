package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.chance.SplitMix;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import hunch.core.input.RefusedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    private static final int SAMPLE = 25;

    private final Map<String, Boolean> searched = new HashMap<>();

    private static List<Puzzle> sample(int level) {
        RandomGenerator random = SplitMix.from(level);
        return Stream.generate(() -> Puzzle.make(level, random)).limit(SAMPLE).toList();
    }

    static IntStream levels() {
        return IntStream.rangeClosed(1, Puzzle.LEVELS);
    }

    /** A character a value: 'o' while one more answer may speak against it, 'd' while none may, '-' once it is out. */
    private static String values(Round round) {
        String values = (round.rules().host() == Host.LIAR ? "o" : "d")
                .repeat(round.rules().scale().size());
        for (Turn turn : round.turns()) {
            values = answered(values, turn.guess(), turn.clue() == Clue.TOO_LOW);
        }
        return values;
    }

    private static String answered(String values, int guess, boolean tooLow) {
        String below = values.substring(0, guess);
        String above = values.substring(guess + 1);
        return tooLow ? doubt(below) + "-" + above : below + "-" + doubt(above);
    }

    private static String doubt(String side) {
        return side.replace('d', '-').replace('o', 'd');
    }

    private boolean winsBySearch(String values, int guess, int guesses) {
        return canWin(answered(values, guess, true).replace("-", ""), guesses - 1)
                && canWin(answered(values, guess, false).replace("-", ""), guesses - 1);
    }

    private boolean canWin(String values, int guesses) {
        if (values.isEmpty() || guesses == 0) {
            return values.isEmpty();
        }
        Boolean known = searched.get(values + guesses);
        if (known == null) {
            known = IntStream.range(0, values.length()).anyMatch(guess -> winsBySearch(values, guess, guesses));
            searched.put(values + guesses, known);
        }
        return known;
    }

    @ParameterizedTest
    @MethodSource("levels")
    @Exhaustive
    void everyPuzzleHasRightAndWrongGuessesAsSearchConfirms(int level) {
        sample(level).forEach(this::assertSolutionsAsSearched);
    }

    private void assertSolutionsAsSearched(Puzzle puzzle) {
        Round round = puzzle.round();
        String values = values(round);
        List<Integer> right = IntStream.range(0, values.length())
                .filter(guess -> values.charAt(guess) != '-' && winsBySearch(values, guess, round.guessesLeft()))
                .boxed()
                .toList();
        assertThat(puzzle.solutions()).isEqualTo(right);
        assertThat(right).isNotEmpty();
        assertThat(2 * right.size()).isLessThan(values.replace("-", "").length());
        assertThat(canWin(values.replace("-", ""), round.guessesLeft() - 1)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("levels")
    @Exhaustive
    void aWrongGuessIsBeatenByRealAnswersAndARightOneIsNot(int level) {
        sample(level).subList(0, 5).forEach(this::assertPlayedOutAsSearched);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSmallPuzzleOfEachKindAgreesWithSearch(int level) {
        Puzzle puzzle = Puzzle.make(level, SplitMix.from(0));
        assertSolutionsAsSearched(puzzle);
        assertPlayedOutAsSearched(puzzle);
    }

    private static Round playedOut(Puzzle puzzle, int guess) {
        Round line = puzzle.afterHardestAnswer(guess);
        return line.isOver()
                ? line
                : playedOut(new Puzzle(line), Coach.advise(line).hint());
    }

    private void assertPlayedOutAsSearched(Puzzle puzzle) {
        Round round = puzzle.round();
        int turn = round.turns().size();
        for (int guess = 0; guess < round.rules().scale().size(); guess++) {
            if (round.clueFor(guess).isEmpty()) {
                Round line = playedOut(puzzle, guess);
                boolean right = winsBySearch(values(round), guess, round.guessesLeft());
                assertThat(puzzle.keepsWin(guess)).isEqualTo(right);
                assertThat(line.status()).isEqualTo(right ? Round.Status.WON : Round.Status.LOST);
                assertThat(line.before(turn).turns()).isEqualTo(round.turns());
                assertThat(line.turns().get(turn).guess()).isEqualTo(guess);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1,3,4", "2,4,5", "3,4,4", "4,5,5", "5,6,6", "6,7,7", "7,6,6"})
    void levelsGrowHarder(int level, int fewestGuesses, int mostGuesses) {
        List<Puzzle> puzzles = sample(level);
        for (Puzzle puzzle : puzzles) {
            Round round = puzzle.round();
            assertThat(round.guessesLeft()).isBetween(fewestGuesses, mostGuesses);
            assertThat(round.candidates().mayStillLie()).isEqualTo(level > 2);
            assertThat(round.turns()).hasSizeBetween(1, 4);
            assertThat(puzzle.solutions()).containsAll(Weight.middles(round.candidates()));
        }
        assertThat(puzzles.stream()
                        .map(puzzle -> puzzle.round().turns())
                        .distinct()
                        .count())
                .isGreaterThan(SAMPLE / 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 7})
    void theMiddleOfTheOpenValuesFailsInTheHardest(int level) {
        for (Puzzle puzzle : sample(level)) {
            String values = values(puzzle.round());
            int ends = values.indexOf('o') + values.lastIndexOf('o');
            assertThat(puzzle.keepsWin(ends / 2) || puzzle.keepsWin((ends + 1) / 2))
                    .isFalse();
        }
    }

    @Test
    void ofTwoAnswersThatNeedAsManyGuessesTheOneThatLeavesMoreIsGiven() {
        var puzzle = new Puzzle(Rounds.classic(1));
        assertThat(puzzle.afterHardestAnswer(9).turns().get(0).clue()).isEqualTo(Clue.TOO_LOW);
        assertThat(puzzle.afterHardestAnswer(10).turns().get(0).clue()).isEqualTo(Clue.TOO_HIGH);
    }

    @Test
    void aSeedGivesTheSamePuzzles() {
        assertThat(sample(7)).isEqualTo(sample(7));
    }

    @Test
    void refusesAFinishedRoundARepeatAndAnUnknownLevel() {
        assertThatThrownBy(() -> new Puzzle(Rounds.classic(3, 3))).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new Puzzle(Rounds.classic(3, 10)).afterHardestAnswer(9))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> Puzzle.make(Puzzle.LEVELS + 1, SplitMix.from(1)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }
}
