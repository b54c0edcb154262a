package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private static Round start(int size, boolean mayLie) {
        return Referee.start(new Rules(new Scale.Numbers(1, size), Rules.MAX_GUESSES, mayLie ? Host.LIAR : Host.FAIR));
    }

    private static Clue truth(int guess, int secret) {
        return guess == secret ? Clue.RIGHT : guess < secret ? Clue.TOO_LOW : Clue.TOO_HIGH;
    }

    private static List<Integer> shuffled(int size, Random random) {
        var guesses = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(guesses, random);
        return guesses.subList(0, Math.min(size, Rules.MAX_GUESSES));
    }

    /** By the rules as a child would say them: so many false answers at most, and none about the secret itself. */
    private static boolean fits(int secret, List<Turn> turns, int lies) {
        List<Turn> untrue = turns.stream()
                .filter(turn -> turn.clue() != truth(turn.guess(), secret))
                .toList();
        return untrue.size() <= lies
                && untrue.stream().noneMatch(turn -> turn.guess() == secret || turn.clue() == Clue.RIGHT);
    }

    @Property(tries = 500, seed = "26")
    void acceptsEveryHonestHiderAndEveryAgreedLieAndNamesIt(
            @ForAll @IntRange(min = 1, max = 100) int size,
            @ForAll boolean mayLie,
            @ForAll @IntRange(min = -1, max = 8) int lieTurn,
            @ForAll long seed) {
        var random = new Random(seed);
        int secret = random.nextInt(size);
        OptionalInt lie = OptionalInt.empty();
        Round round = start(size, mayLie);
        for (int guess : shuffled(size, random)) {
            boolean lying = mayLie && round.turns().size() == lieTurn && guess != secret;
            lie = lying ? OptionalInt.of(lieTurn) : lie;
            round = Referee.answer(round, guess, lying ? truth(secret, guess) : truth(guess, secret))
                    .orElseThrow();
            assertThat(round.candidates().standing(secret)).isNotEqualTo(Candidates.Standing.OUT);
            if (guess == secret) {
                assertThat(round.status()).isEqualTo(Round.Status.WON);
                assertThat(round.answer()).isEqualTo(secret);
                assertThat(round.lie()).isEqualTo(lie);
                return;
            }
        }
        assertThat(round.status()).isEqualTo(Round.Status.LOST);
    }

    @Property(tries = 500, seed = "26")
    void acceptsAnAnswerExactlyWhenSomeSecretFitsIt(
            @ForAll @IntRange(min = 1, max = 100) int size, @ForAll boolean mayLie, @ForAll long seed) {
        var random = new Random(seed);
        Round round = start(size, mayLie);
        for (int guess : shuffled(size, random)) {
            var accepted = new ArrayList<Round>();
            for (Clue clue : Clue.values()) {
                var turns = new ArrayList<>(round.turns());
                turns.add(new Turn(guess, clue));
                Optional<Round> next = Referee.answer(round, guess, clue);
                assertThat(next.map(Round::turns))
                        .isEqualTo(
                                IntStream.range(0, size).anyMatch(secret -> fits(secret, turns, mayLie ? 1 : 0))
                                        ? Optional.of(turns)
                                        : Optional.empty());
                next.filter(going -> !going.isOver()).ifPresent(accepted::add);
            }
            if (accepted.isEmpty()) {
                return;
            }
            round = accepted.get(random.nextInt(accepted.size()));
        }
    }

    @Test
    void aGuessThatTheAnswersRuleOutCannotBeRight() {
        Round above = Referee.answer(start(20, false), 9, Clue.TOO_LOW).orElseThrow();
        assertThat(Referee.answer(above, 4, Clue.RIGHT)).isEmpty();
        assertThat(Referee.answer(above, 10, Clue.TOO_HIGH)).isEmpty();
        assertThat(Referee.answer(above, 10, Clue.RIGHT).map(Round::answer)).contains(10);
    }
}
