package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkillAndLuckTest {
    @ParameterizedTest
    @CsvSource({
        "20, 5, 12, 2 10 12, 49, 1.45",
        "20, 5, 10, 10, 100, 2.70",
        "20, 5, 10, 2 5 9 3 4, 29, -1.05",
        "1000, 8, 700, 500 600 900 700, 100, 4.50"
    })
    void knownRounds(int size, int allowed, int secret, String guesses, int skill, double luck) {
        Round round = Rounds.played(Rounds.upTo(size, allowed, Host.FAIR), secret, 0, values(guesses));
        assertThat(Coach.review(round).skill()).hasValue(skill);
        assertThat(Coach.review(round).luck()).hasValueCloseTo(luck, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"15 23 27 29 30, 98", "15 16 17 18 19, 23"})
    void halvingAndCountingAgainstTrickyAreToldApart(String guesses, int skill) {
        assertThat(Coach.review(Rounds.played(Rounds.upTo(31, 5, Host.TRICKY), 1, 0, values(guesses)))
                        .skill())
                .hasValue(skill);
    }

    @Test
    void countingAgainstTheLiarHasNoSkill() {
        Round round = Round.replay(
                ((Challenge.Single) ChallengeCode.find("4KAJM-J3NARF")).setup(),
                IntStream.range(0, 9).boxed().toList());
        assertThat(Coach.review(round).skill()).hasValue(0);
        assertThat(Coach.review(round).mistake()).contains(Mistake.COUNTING);
    }

    @Test
    void nothingCountsWhereEveryGuessWasBest() {
        assertThat(Coach.review(Rounds.classic(7)).skill()).isEmpty();
        assertThat(Coach.review(Rounds.played(Rounds.upTo(20, 1, Host.FAIR), 7, 0, 1))
                        .skill())
                .isEmpty();
    }

    @Test
    void aHalfIsRoundedUpExactly() {
        assertThat(GuessSkill.meanPercent(
                        List.of(new GuessSkill(1, 3), new GuessSkill(2, 3), new GuessSkill(127, 200))))
                .hasValue(55);
    }

    @Test
    @Exhaustive
    void underBestPlayLuckAveragesZero() {
        for (int size = 1; size <= 40; size++) {
            for (int guesses = 1; guesses <= 7; guesses++) {
                double total = 0;
                for (int secret = 0; secret < size; secret++) {
                    Round round = play(
                            new Setup(Rounds.upTo(size, guesses, Host.FAIR), secret, 0),
                            now -> Coach.advise(now).hint());
                    total += Coach.review(round).luck().orElseThrow();
                }
                assertThat(total).isCloseTo(0, within(1e-9));
            }
        }
    }

    @Property(seed = "12", tries = 3000)
    void noRoundPlayedAtTheEdgeIsPraised(
            @ForAll Host host,
            @ForAll @IntRange(min = 1, max = 40) int size,
            @ForAll @IntRange(min = 1, max = 12) int guesses,
            @ForAll @IntRange(min = 0, max = 3) int style,
            @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round round = play(Setup.random(Rounds.upTo(size, guesses, host), random), now -> switch (style) {
            case 0 -> now.turns().size();
            case 1 -> size - 1 - now.turns().size();
            case 2 -> now.candidates().span().first();
            default ->
                random.nextBoolean()
                        ? now.candidates().span().first()
                        : now.candidates().span().last();
        });
        assertThat(Coach.review(round).skill().orElse(0)).isLessThan(Coach.GOOD_SKILL);
        assertThat(Coach.review(round).medal(false)).isNotEqualTo(Medal.SILVER);
    }

    @Test
    void aMillionValuesAreExact() {
        Rules rules = Rounds.upTo(1_000_000, 20, Host.FAIR);
        // Half way from the edge to the first Best guess, 475,713.
        Round hit = Rounds.played(rules, 237_857, 0, 237_857);
        assertThat(Coach.review(hit).skill()).hasValue(50);
        long below = 237_856L * 18 - ((1 << 18) - 1 - 18);
        long above = 762_143L * 20 - ((1 << 20) - 1 - 20);
        assertThat(Coach.review(hit).luck()).hasValueCloseTo((below + above) / 1e6, within(1e-9));
    }

    @Test
    void aForkShowsBothAnswers() {
        Fork fork = Coach.fork(Rounds.classic(12), 1);
        assertThat(List.of(fork.tooHigh(), fork.tooLow()))
                .extracting(Fork.Branch::clue, branch -> branch.left().count(), Fork.Branch::reach, Fork.Branch::isSure)
                .containsExactly(tuple(Clue.TOO_HIGH, 1, 15, true), tuple(Clue.TOO_LOW, 18, 15, false));
        assertThat(Coach.fork(Rounds.classic(12), 4).tooLow().isSure()).isTrue();
        assertThatThrownBy(() -> Coach.fork(Rounds.classic(1, 1), 4)).hasMessageContaining("is over");
    }

    @ParameterizedTest
    @CsvSource({"21, 1, TOO_LOW", "21, 9, TOO_LOW", "21, 10, TOO_LOW", "21, 11, TOO_HIGH", "21, 19, TOO_HIGH"})
    void theWorseAnswerLeavesMore(int size, int guess, Clue worse) {
        Round round = Rounds.played(Rounds.upTo(size, 5, Host.FAIR), 1, 0);
        assertThat(Coach.fork(round, guess).worse().clue()).isEqualTo(worse);
    }

    @Test
    void againstTheLiarTheWorseAnswerMayLeaveFewer() {
        Round round = Rounds.played(Rounds.upTo(40, 8, Host.LIAR), 40, Rounds.NO_LIE, 20);
        assertThat(Coach.fork(round, 21).worse())
                .extracting(Fork.Branch::clue, branch -> branch.left().count())
                .containsExactly(Clue.TOO_LOW, 19);
    }

    // The Best guesses for 1 to 13 start at 6, so each step from the edge is worth 20.
    @ParameterizedTest
    @CsvSource({"5, 80, SILVER", "4, 60, BRONZE"})
    void silverBeginsAtGoodSkill(int hit, int skill, Medal medal) {
        Round round = Rounds.played(Rounds.upTo(13, 9, Host.FAIR), hit, 0, hit);
        assertThat(Coach.review(round).skill()).hasValue(skill);
        assertThat(Coach.review(round).medal(false)).isEqualTo(medal);
    }

    static int[] values(String guesses) {
        return Arrays.stream(guesses.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static Round play(Setup setup, ToIntFunction<Round> player) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            round = Rounds.guess(round, player.applyAsInt(round));
        }
        return round;
    }
}
