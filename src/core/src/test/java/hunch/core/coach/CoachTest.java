package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CoachTest {
    @Test
    void classicOpeners() {
        Advice numbers = Coach.advise(Rounds.classic(1));
        assertThat(numbers.best()).isEqualTo(new Span(7, 12));
        assertThat(numbers.hint()).isEqualTo(9);
        Advice letters = Coach.advise(Round.start(new Setup(Rules.classic(Scale.Kind.LETTER), 0, 0)));
        assertThat(letters.best()).isEqualTo(new Span('k' - 'a', 'p' - 'a'));
    }

    @Test
    void reviewsTheClassicLoss() {
        Round round = Rounds.classic(10, 2, 5, 9, 3, 4);
        Review review = Coach.review(round);
        assertThat(review.guesses())
                .extracting(
                        GradedGuess::grade,
                        step -> step.advice().prospect().chance().get(),
                        step -> step.after().chance().get())
                .containsExactly(
                        tuple(Grade.RISKY, new Chance(20, 20), new Chance(17, 20)),
                        tuple(Grade.RISKY, new Chance(15, 18), new Chance(10, 18)),
                        tuple(Grade.BEST, new Chance(7, 15), new Chance(7, 15)),
                        tuple(Grade.WASTED, new Chance(3, 11), new Chance(1, 11)),
                        tuple(Grade.WASTED, new Chance(1, 11), new Chance(0, 11)));
        assertThat(review.slip()).hasValue(0);
        assertThat(Coach.review(round).grades())
                .isEqualTo(review.guesses().stream().map(GradedGuess::grade).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "FAIR, 20, 5, 2, 10 5 2, -1",
        "FAIR, 20, 5, 2, 2, 0",
        "FAIR, 20, 2, 6, 10 15, -1",
        "FAIR, 20, 5, 3, 4 20 19 1 2, 3",
        "TRICKY, 3, 2, 1, 1 2, 0"
    })
    void theSlipIsTheLastGuessThatGaveUpASureWin(
            Host host, int size, int allowed, int secret, String guesses, int slip) {
        int[] values =
                Arrays.stream(guesses.split(" ")).mapToInt(Integer::parseInt).toArray();
        Review review = Coach.review(Rounds.played(Rounds.upTo(size, allowed, host), secret, 0, values));
        assertThat(review.slip().orElse(-1)).isEqualTo(slip);
    }

    @Test
    void randomGuessingScoresAbout58InTheClassicGameAndNothingWhereNoGuessCounts() {
        assertThat(Coach.randomSkill(Rules.classic(Scale.Kind.NUMBER))).hasValue(58);
        assertThat(Coach.randomSkill(Rounds.upTo(2, 2, Host.FAIR))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20, 3.70", "26, 4.00", "100, 5.80", "1, 1"})
    void averageGuesses(int size, double average) {
        assertThat(Coach.averageGuesses(new Scale.Numbers(1, size))).isCloseTo(average, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"6, 9, 5", "10, 15, 6", "16, 25, 7", "26, 43, 8", "44, 75, 9", "76, 100, 10"})
    void guessesThatBeatTheLiar(int fewest, int most, int guesses) {
        for (int size = fewest; size <= most; size++) {
            assertThat(Coach.justEnough(new Scale.Numbers(1, size), Host.LIAR))
                    .isEqualTo(Rounds.upTo(size, guesses, Host.LIAR));
        }
    }

    @Test
    void aMillionValues() {
        Rules rules = Coach.justEnough(new Scale.Numbers(1, 1_000_000), Host.FAIR);
        assertThat(rules.guesses()).isEqualTo(20);
        assertThat(Coach.advise(Rounds.played(rules, 1, 0)).best()).isEqualTo(new Span(475_712, 524_287));
        assertThat(Coach.play(new Setup(rules, 999_999, 0)).status()).isEqualTo(Round.Status.WON);
    }

    @ParameterizedTest
    @CsvSource({"0, 9, 0", "9, 9, 100", "1, 1000, 1", "999, 1000, 99", "5, 6, 83", "5, 9, 56"})
    void aChanceIsNeverRoundedToCertainty(int ways, int total, int percent) {
        assertThat(new Chance(ways, total).percent()).isEqualTo(percent);
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    @Exhaustive
    void hintsWinEveryWinnableGame(Host host) {
        // Above 26, the tightest sizes: the largest that each number of guesses can win.
        for (int size : IntStream.concat(IntStream.rangeClosed(1, 26), IntStream.of(31, 43, 63, 75, 100))
                .toArray()) {
            Rules rules = Coach.justEnough(new Scale.Numbers(1, size), host);
            for (int secret = 0; secret < size; secret++) {
                // Seeds up to the number of guesses place the lie on each answer, and on none.
                for (int seed = 0; seed <= (host == Host.FAIR ? 0 : rules.guesses()); seed++) {
                    assertThat(Coach.play(new Setup(rules, secret, seed)).status())
                            .isEqualTo(Round.Status.WON);
                }
            }
        }
    }

    @Property(seed = "6")
    void trickyIsBeatenExactlyWhenEveryGuessKeepsASureWin(
            @ForAll @IntRange(min = 1, max = 12) int size, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round round = Rounds.playAtRandom(Setup.random(Rounds.upTo(size, 5, Host.TRICKY), random), random);
        boolean alwaysSure = Coach.review(round).guesses().stream()
                .allMatch(step -> step.after().isSure());
        assertThat(round.status() == Round.Status.WON).isEqualTo(alwaysSure);
    }

    @Test
    void thereIsNoAdviceOnceTheRoundIsOver() {
        assertThatThrownBy(() -> Coach.advise(Rounds.classic(1, 1))).hasMessageContaining("is over");
    }

    @Test
    void onlyAGuessThatWasAChoiceGetsAMark() {
        assertThat(Coach.review(Rounds.classic(1, 10, 5, 2, 1)).guesses())
                .extracting(GradedGuess::mark)
                .containsExactly(
                        Optional.of(Grade.BEST), Optional.of(Grade.BEST), Optional.of(Grade.BEST), Optional.empty());
        assertThat(Coach.review(Rounds.classic(1, 2, 9, 1)).guesses().get(1).mark())
                .contains(Grade.WASTED);
    }

    @Test
    void theGuessToExplainIsTheMiddle() {
        assertThat(Coach.bestGuess(Rounds.classic(20, 11))).isEqualTo(15);
    }
}
