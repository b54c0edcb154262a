package hunch.core.coach;

import static hunch.core.Refusals.assertRefused;
import static hunch.core.guess.Clue.RIGHT;
import static hunch.core.guess.Clue.TOO_HIGH;
import static hunch.core.guess.Clue.TOO_LOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Exhaustive;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import hunch.core.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeekerTest {
    private static final int NONE = -1;

    /** A secret, and the turn on which its owner has lied. */
    private record Thinker(int secret, int lie) {}

    private static Seeker upTo(int size, boolean mayLie, Clue... answers) {
        Seeker seeker = Seeker.start(new Scale.Numbers(1, size), mayLie);
        for (Clue answer : answers) {
            seeker = seeker.answer(answer);
        }
        return seeker;
    }

    private static Clue truth(int guess, int secret) {
        return guess == secret ? RIGHT : guess < secret ? TOO_LOW : TOO_HIGH;
    }

    @ParameterizedTest
    @CsvSource({"1,false,1", "1,true,1", "20,false,5", "20,true,7", "43,true,8", "100,true,10", "1000000,false,20"})
    void promisesTheFewestGuessesThatAreAlwaysEnough(int size, boolean mayLie, int promise) {
        assertThat(upTo(size, mayLie).rules().guesses()).isEqualTo(promise);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Exhaustive
    void keepsItsPromiseAndNamesTheLieForEverySecretAndEveryPlacingOfTheLie(boolean mayLie) {
        IntStream.rangeClosed(1, Rules.MAX_LIAR_SIZE).forEach(size -> assertFindsEveryone(size, mayLie));
    }

    @Test
    void findsEveryOneOfNineWhereverTheLieIsPlaced() {
        assertFindsEveryone(9, true);
    }

    private static void assertFindsEveryone(int size, boolean mayLie) {
        List<Thinker> everyone = IntStream.range(0, size)
                .mapToObj(secret -> new Thinker(secret, NONE))
                .toList();
        assertThat(honestOnesFound(upTo(size, mayLie), everyone, mayLie)).isEqualTo(size);
    }

    // All who would give the same answers are played at once, so each position is searched only once.
    private static int honestOnesFound(Seeker seeker, List<Thinker> thinkers, boolean mayLie) {
        if (thinkers.isEmpty()) {
            return 0;
        }
        int turn = seeker.turns().size();
        assertThat(turn).isLessThan(seeker.rules().guesses());
        int guess = seeker.guess();
        int found = 0;
        Map<Clue, List<Thinker>> saying = Map.of(TOO_LOW, new ArrayList<>(), TOO_HIGH, new ArrayList<>());
        for (Thinker thinker : thinkers) {
            if (thinker.secret() == guess) {
                assertThat(seeker.answer(RIGHT).lie().orElse(NONE)).isEqualTo(thinker.lie());
                found += thinker.lie() == NONE ? 1 : 0;
                continue;
            }
            saying.forEach((clue, group) -> {
                if (clue == truth(guess, thinker.secret())) {
                    group.add(thinker);
                } else if (mayLie && thinker.lie() == NONE) {
                    group.add(new Thinker(thinker.secret(), turn));
                }
            });
        }
        for (var group : saying.entrySet()) {
            found += honestOnesFound(seeker.answer(group.getKey()), group.getValue(), mayLie);
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 499_999, 765_432, 999_999})
    void findsOneInAMillion(int secret) {
        Seeker seeker = upTo(1_000_000, false);
        while (seeker.status() == Seeker.Status.ASKING) {
            seeker = seeker.answer(truth(seeker.guess(), secret));
        }
        assertThat(seeker.round().status()).isEqualTo(Round.Status.WON);
        assertThat(seeker.round().answer()).isEqualTo(secret);
    }

    @Test
    void startsInTheMiddleAndAsksEvenOfTheLastValue() {
        assertThat(upTo(20, false).guess()).isEqualTo(9);
        Seeker last = upTo(3, false, TOO_LOW);
        assertThat(last.status()).isEqualTo(Seeker.Status.ASKING);
        assertThat(last.guess()).isEqualTo(2);
        assertThat(last.answer(RIGHT).status()).isEqualTo(Seeker.Status.FOUND);
    }

    @Test
    void takesAnswersBack() {
        Seeker slipped = upTo(20, true, TOO_LOW, TOO_HIGH, RIGHT);
        assertThat(slipped.before(1).round()).isEqualTo(upTo(20, true, TOO_LOW).round());
        assertThat(slipped.before(0).turns()).isEmpty();
    }

    @Test
    void namesNoLieAndNoClashWhileAsking() {
        Seeker seeker = upTo(20, true, TOO_LOW);
        assertThat(seeker.lie()).isEmpty();
        assertThat(seeker.clash()).isEmpty();
        assertThat(seeker.round().turns()).isEqualTo(seeker.turns());
    }

    @Test
    void blamesTheTwoAnswersWithNothingBetweenThem() {
        Seeker seeker = upTo(7, false, TOO_LOW, TOO_HIGH, TOO_HIGH);
        assertThat(seeker.status()).isEqualTo(Seeker.Status.STUMPED);
        assertThat(seeker.clash()).containsExactly(0, 2);
        assertThat(seeker.round().turns()).isEqualTo(seeker.turns().subList(0, 2));
    }

    @Test
    void blamesOneAnswerThatPointsOffTheRange() {
        assertThat(upTo(7, false, TOO_LOW, TOO_LOW, TOO_LOW).clash()).containsExactly(2);
    }

    @Property(tries = 100)
    void aClashLeavesNoValueAndNeedsEveryAnswerInIt(
            @ForAll @IntRange(min = 1, max = 40) int size, @ForAll boolean mayLie, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Seeker seeker = upTo(size, mayLie);
        while (seeker.status() == Seeker.Status.ASKING) {
            seeker = seeker.answer(random.nextBoolean() ? TOO_LOW : TOO_HIGH);
        }
        List<Turn> clash = seeker.clash().stream().map(seeker.turns()::get).toList();
        assertThat(someValueFits(clash, size, mayLie)).isFalse();
        for (Turn spared : clash) {
            assertThat(someValueFits(
                            clash.stream().filter(turn -> !turn.equals(spared)).toList(), size, mayLie))
                    .isTrue();
        }
    }

    private static boolean someValueFits(List<Turn> turns, int size, boolean mayLie) {
        return IntStream.range(0, size)
                .filter(value -> turns.stream().noneMatch(turn -> turn.guess() == value))
                .anyMatch(value -> turns.stream()
                                .filter(turn -> turn.clue() != truth(turn.guess(), value))
                                .count()
                        <= (mayLie ? 1 : 0));
    }

    @Test
    void asksNothingOnceItIsOver() {
        assertThatThrownBy(upTo(20, false, RIGHT)::guess).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(upTo(1, true, TOO_LOW)::guess).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void refusesALieAmongTooManyValues() {
        assertRefused(() -> upTo(101, true), new Refusal.RangeTooWideForLiar(100));
    }
}
