package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Rounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnderstandingTest {
    private static final Rules THIRTY_ONE = Rounds.upTo(31, 5, Host.FAIR);
    private static final int PUPILS = 1000;

    private final SplittableRandom random = new SplittableRandom(1);

    /** Each round is its secret, a colon and its guesses. The means are with and without the openers. */
    @ParameterizedTest
    @CsvSource({
        "31, 5, 18: 7 21 13 18, YES", // 85 and 100
        "50, 7, 40: 26 43 38 41 40 / 43: 23 39 46 44 42 43, NOT_YET", // 88.3 and 84.95
        "50, 7, 6: 20 6, NOT_YET", // 85.7 and 71.4
        "31, 5, 15: 6 17 11 13 16, NOT_YET", // 83.3 and 100
        "20, 5, 13: 10 14 12 13, UNCLEAR",
        "20, 5, 7: 7 / 10: 12 7 10, UNCLEAR"
    })
    void theMeanMustReachEightyFiveWithAndWithoutTheOpeners(
            int size, int guesses, String rounds, Understanding expected) {
        assertThat(Understanding.of(reviews(size, guesses, rounds))).isEqualTo(expected);
    }

    @Test
    void noUnhintedRoundIsUnclear() {
        assertThat(Understanding.of(List.of())).isEqualTo(Understanding.UNCLEAR);
    }

    @Test
    void pupilsWhoAimNearTheMiddlePassAndThoseWhoGuessAtRandomDoNot() {
        assertThat(passes(round -> share(round, random.nextDouble(0.3, 0.7)))).isGreaterThanOrEqualTo(950);
        assertThat(passes(this::atRandom)).isLessThan(50);
        assertThat(passes(round -> round.turns().isEmpty() ? 15 : atRandom(round)))
                .isLessThan(50);
    }

    @Test
    void eachWayOfGuessingIsToldApart() {
        assertStyle(GuessingStyle.COUNTS_UP, 98, round -> share(round, 0));
        assertStyle(GuessingStyle.COUNTS_DOWN, 98, round -> share(round, 1));
        assertStyle(GuessingStyle.FIXED_STEPS, 90, UnderstandingTest::inFives);
        assertStyle(GuessingStyle.OFF_CENTRE, 90, round -> share(round, 0.25));
        assertStyle(GuessingStyle.AT_RANDOM, 75, this::atRandom);
    }

    @ParameterizedTest
    @CsvSource({
        "30: 16 17 18 19 20 / 2: 16 15 14 13 12, COUNTS_BOTH_WAYS",
        "30: 16 4 9 2 12 / 2: 16 20 25 8 30, IGNORES_ANSWERS",
        "3: 30 26 22 18 14, FIXED_STEPS"
    })
    void aStyleIsNamed(String rounds, GuessingStyle expected) {
        assertThat(GuessingStyle.of(reviews(31, 5, rounds))).isEqualTo(expected);
    }

    @Test
    void randomGuessingScoresAboveHalf() {
        assertThat(Coach.randomSkill(THIRTY_ONE).orElseThrow()).isBetween(58, 62);
        assertThat(Coach.randomSkill(Rounds.upTo(2, 2, Host.FAIR))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20, 5, 1, true", "20, 5, 3, false", "31, 5, 3, false", "3, 2, 10, true", "1000, 10, 1, false"})
    void anAssignmentCanBeTooShortForAVerdict(int size, int guesses, int rounds, boolean tooShort) {
        assertThat(SimulatedPupils.isTooShort(Rounds.upTo(size, guesses, Host.FAIR), rounds))
                .isEqualTo(tooShort);
    }

    @ParameterizedTest
    @CsvSource({"0.2", "0.8"})
    void aSteadyAimNearEitherEndIsNotRandom(double share) {
        assertStyle(GuessingStyle.OFF_CENTRE, 80, round -> share(round, share));
    }

    private void assertStyle(GuessingStyle style, int percent, ToIntFunction<Round> guesser) {
        assertThat(pupils(guesser)
                        .limit(300)
                        .map(GuessingStyle::of)
                        .filter(style::equals)
                        .count())
                .as(style.name())
                .isGreaterThanOrEqualTo(3L * percent);
    }

    private long passes(ToIntFunction<Round> guesser) {
        return pupils(guesser)
                .limit(PUPILS)
                .map(Understanding::of)
                .filter(Understanding.YES::equals)
                .count();
    }

    private Stream<List<Review>> pupils(ToIntFunction<Round> guesser) {
        return Stream.generate(() -> List.of(play(guesser), play(guesser), play(guesser)));
    }

    private Review play(ToIntFunction<Round> guesser) {
        Round round = Round.start(Setup.random(THIRTY_ONE, random));
        while (!round.isOver()) {
            round = round.play(guesser.applyAsInt(round));
        }
        return Coach.review(round);
    }

    private int atRandom(Round round) {
        return round.candidates().get(random.nextInt(round.candidates().count()));
    }

    private static int share(Round round, double share) {
        return round.candidates()
                .get((int) Math.round(share * (round.candidates().count() - 1)));
    }

    private static int inFives(Round round) {
        int next = 5 * round.turns().size() + 4;
        return round.candidates().span().contains(next) ? next : share(round, 1);
    }

    private static List<Review> reviews(int size, int guesses, String rounds) {
        return Stream.of(rounds.split(" / "))
                .map(round -> Stream.of(round.split(":? "))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .map(values -> Rounds.played(
                        Rounds.upTo(size, guesses, Host.FAIR),
                        values[0],
                        0,
                        Arrays.copyOfRange(values, 1, values.length)))
                .map(Coach::review)
                .toList();
    }
}
