package hunch.core.guess;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.Rounds;
import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HostTest {
    @Property(seed = "2")
    void trickyLeavesTheMostAndNeverContradictsItself(
            @ForAll @IntRange(min = 1, max = 40) int size, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round round = Rounds.playAtRandom(Setup.random(Rounds.upTo(size, 6, Host.TRICKY), random), random);
        for (int index = 0; index < round.turns().size(); index++) {
            Turn turn = round.turns().get(index);
            Span open = round.before(index).candidates().span();
            long below = IntStream.rangeClosed(open.first(), open.last())
                    .filter(at -> at < turn.guess())
                    .count();
            long above = IntStream.rangeClosed(open.first(), open.last())
                    .filter(at -> at > turn.guess())
                    .count();
            assertThat(turn.clue() == Clue.RIGHT).isEqualTo(below + above == 0);
            assertThat(round.before(index + 1).candidates().count()).isEqualTo(Math.max(1, Math.max(below, above)));
            assertThat(turn.clue()).isEqualTo(Clue.compare(turn.guess(), round.answer()));
        }
    }

    @Test
    void trickysTiesFollowTheSeed() {
        Rules rules = Rounds.upTo(31, 5, Host.TRICKY);
        assertThat(Rounds.clues(Rounds.played(rules, 1, 0, 16, 24))).containsExactly(Clue.TOO_LOW, Clue.TOO_HIGH);
        assertThat(Rounds.clues(Rounds.played(rules, 1, 3, 16, 8))).containsExactly(Clue.TOO_HIGH, Clue.TOO_LOW);
        assertThat(Rounds.played(rules, 9, 3).setup().secret()).isZero();
    }

    @Property(seed = "3")
    void theLiarLiesAtMostOnceAndStandingsCountTheAnswersAgainst(
            @ForAll @IntRange(min = 1, max = 40) int size, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round round = Rounds.playAtRandom(Setup.random(Rounds.upTo(size, 7, Host.LIAR), random), random);
        assertThat(answersAgainst(round, round.answer()))
                .isEqualTo(round.lie().stream().count());
        Round open = round.before(round.turns().size() - 1);
        var expected = new ArrayList<Integer>();
        for (int position = 0; position < size; position++) {
            long against = open.clueFor(position).isPresent() ? 2 : Math.min(2, answersAgainst(open, position));
            assertThat(open.candidates().standing(position)).isEqualTo(Candidates.Standing.values()[(int) against]);
            if (against < 2) {
                expected.add(position);
            }
        }
        assertThat(IntStream.range(0, open.candidates().count()).map(open.candidates()::get))
                .isEqualTo(expected);
    }

    @Test
    void theSeedPlacesTheLieButARightGuessIsConfirmed() {
        Rules rules = Rounds.upTo(20, 7, Host.LIAR);
        Round round = Rounds.played(rules, 12, 32 + 1, 5, 15, 12);
        assertThat(Rounds.clues(round)).containsExactly(Clue.TOO_LOW, Clue.TOO_LOW, Clue.RIGHT);
        assertThat(round.lie()).hasValue(1);
        assertThat(Rounds.played(rules, 12, 0, 12).status()).isEqualTo(Round.Status.WON);
    }

    @Test
    void eachAnswerIsTheLieTwoTimesInFive() {
        var random = new SplittableRandom(4);
        long[] counts = new long[4];
        for (int round = 0; round < 10_000; round++) {
            counts[
                    Math.min(
                            3,
                            Setup.random(Rounds.upTo(20, 7, Host.LIAR), random).lieTurn())]++;
        }
        ChiSquared.assertFits(counts, turn -> Math.pow(0.6, turn) * (turn < 3 ? 0.4 : 1));
    }

    @Test
    void aLiarWhoPassesEveryChanceNeverLies() {
        RandomGenerator alwaysPasses = new RandomGenerator() {
            @Override
            public long nextLong() {
                throw new UnsupportedOperationException();
            }

            @Override
            public int nextInt(int bound) {
                return bound - 1;
            }
        };
        Setup setup = Setup.withSecret(Rounds.upTo(100, 30, Host.LIAR), 99, alwaysPasses);
        assertThat(Round.replay(setup, IntStream.range(0, 30).boxed().toList()).lie())
                .isEmpty();
    }

    @Test
    void answersThatCrossLeaveNoGapAndOnlyDoubtedValues() {
        Candidates left =
                Rounds.played(Rounds.upTo(20, 7, Host.LIAR), 17, 0, 10, 13).candidates();
        assertThat(left.gap().size()).isZero();
        assertThat(left.openCount()).isZero();
        // 1 to 9 and 14 to 20.
        assertThat(left.count()).isEqualTo(16);
        assertThat(left.doubtedBelow()).isEqualTo(9);
    }

    private static long answersAgainst(Round round, int position) {
        return round.turns().stream()
                .filter(turn -> turn.clue() != Clue.compare(turn.guess(), position))
                .count();
    }
}
