package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.Rounds;
import hunch.core.input.Refusal;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTest {
    @Test
    void aRightFifthGuessWins() {
        Round round = Rounds.classic(12, 3, 6, 8, 9, 12);
        assertThat(Rounds.clues(round))
                .containsExactly(Clue.TOO_LOW, Clue.TOO_LOW, Clue.TOO_LOW, Clue.TOO_LOW, Clue.RIGHT);
        assertThat(round.status()).isEqualTo(Round.Status.WON);
    }

    @Test
    void aRuledOutGuessIsAllowedAndCostsATry() {
        Round round = Rounds.classic(10, 2, 5, 9, 3, 4);
        assertThat(Rounds.clues(round)).hasSize(5).containsOnly(Clue.TOO_LOW);
        assertThat(round.status()).isEqualTo(Round.Status.LOST);
        assertThat(round.answer()).isEqualTo(9);
        assertThat(round.lie()).isEmpty();
        assertThat(round.candidates().span()).isEqualTo(new Span(9, 19));
    }

    @ParameterizedTest
    @EnumSource(names = {"NUMBER", "LETTER"})
    void everyGuessAtEverySecretIsAnsweredTruly(Scale.Kind kind) {
        Rules rules = Rules.classic(kind);
        for (int secret = 0; secret < rules.scale().size(); secret++) {
            for (int guess = 0; guess < rules.scale().size(); guess++) {
                var result = (GuessResult.Accepted)
                        Round.start(new Setup(rules, secret, 0)).guess(guess);
                Clue wrong = guess < secret ? Clue.TOO_LOW : Clue.TOO_HIGH;
                assertThat(result.round().lastTurn().orElseThrow().clue())
                        .isEqualTo(guess == secret ? Clue.RIGHT : wrong);
                assertThat(result.round().isOver()).isEqualTo(guess == secret);
                assertThat(result.round().guessesLeft()).isEqualTo(4);
                assertThat(result.round().candidates().standing(secret)).isEqualTo(Candidates.Standing.OPEN);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"abc,NotAWholeNumber", "'',Empty", "3.5,NotAWholeNumber", "21,OutOfRange", "07,AlreadyGuessed"})
    void badEntriesAreRejected(String typed, String reason) {
        var rejected = (GuessResult.Rejected) Rounds.classic(12, 7).guess(typed);
        assertThat(rejected.refusal().getClass().getSimpleName()).isEqualTo(reason);
    }

    @Test
    void nothingIsAcceptedAfterTheEnd() {
        var over = new GuessResult.Rejected(new Refusal.RoundOver());
        assertThat(Rounds.classic(12, 12).guess("3")).isEqualTo(over);
        assertThat(Rounds.classic(10, 2, 5, 9, 3, 4).guess("abc")).isEqualTo(over);
        assertRefused(() -> Rounds.classic(12, 12, 3), new Refusal.RoundOver());
    }

    @Test
    void aRoundIsItsSetupAndGuesses() {
        Round round = Rounds.classic(12, 3, 6);
        assertThat(round.before(1)).isEqualTo(Rounds.classic(12, 3)).hasSameHashCodeAs(Rounds.classic(12, 3));
        assertThat(round).isNotEqualTo(Rounds.classic(13, 3, 6)).isNotEqualTo(round.before(1));
        assertThat(round).doesNotHaveSameHashCodeAs(round.before(1));
        assertThat(round.before(0).lastTurn()).isEmpty();
        assertThat(round.lastTurn()).contains(new Turn(5, Clue.TOO_LOW));
    }

    @Test
    void secretsAreEquallyLikely() {
        var random = new SplittableRandom(1);
        long[] counts = new long[20];
        for (int round = 0; round < 20_000; round++) {
            counts[Setup.random(Rules.classic(Scale.Kind.NUMBER), random).secret()]++;
        }
        ChiSquared.assertFits(counts, secret -> 1 / 20.0);
    }

    @Test
    void aSecretComesFromRangeAndOffset() {
        var random = new SplittableRandom(1);
        assertThat(IntStream.range(0, 99).map(draw -> Setup.randomSecret(random, 3, 10)))
                .containsOnly(10, 11, 12);
    }

    @Test
    void aRetryHasAnotherSecretUnlessNoneFits() {
        var random = new SplittableRandom(1);
        Round round = Rounds.classic(1, 3, 2, 1);
        for (int retry = 0; retry < 20; retry++) {
            assertThat(round.retryFrom(1, random).answer()).isOne();
        }
        assertThat(round.retryFrom(2, random).answer()).isZero();
        Round tricky = Rounds.played(Rounds.upTo(20, 5, Host.TRICKY), 1, 9, 10, 15);
        assertThat(tricky.retryFrom(1, random)).isEqualTo(tricky.before(1));
    }

    @Test
    void aRetryAgainstTheLiarKeepsItsAnswersWhetherOrNotTheyNowHoldTheLie() {
        var random = new SplittableRandom(1);
        Round round = Rounds.played(Rounds.upTo(20, 7, Host.LIAR), 12, Rounds.NO_LIE, 10, 15, 12);
        List<Round> retries =
                Stream.generate(() -> round.retryFrom(2, random)).limit(30).toList();
        assertThat(retries).extracting(Round::turns).containsOnly(round.turns().subList(0, 2));
        assertThat(retries)
                .extracting(Round::lie)
                .containsOnly(OptionalInt.empty(), OptionalInt.of(0), OptionalInt.of(1));
    }

    @Property(seed = "1")
    void aRetryKeepsTheAnswersAndChangesTheSecret(
            @ForAll Host host, @ForAll @IntRange(min = 1, max = 40) int size, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round round = Rounds.playAtRandom(Setup.random(Rounds.upTo(size, 8, host), random), random);
        int turn = random.nextInt(round.turns().size());
        Round retry = round.retryFrom(turn, random);
        assertThat(retry.turns()).isEqualTo(round.turns().subList(0, turn));
        boolean noOther = host == Host.TRICKY || retry.candidates().count() == 1;
        assertThat(retry.setup().secret() == round.setup().secret()).isEqualTo(noOther);
    }

    @Test
    void theAnswersAgainstAValueAreThoseThatPointAwayFromIt() {
        Round round = Rounds.classic(12, 10, 15);
        assertThat(round.answersAgainst(2)).containsExactly(round.turns().get(0));
        assertThat(round.answersAgainst(17)).containsExactly(round.turns().get(1));
        assertThat(round.answersAgainst(12)).isEmpty();
    }
}
