package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoachAgainstSearchTest {
    private static final BruteForce SEARCH = new BruteForce();

    @Test
    @Exhaustive
    void everyFairPositionUpToFortyValues() {
        for (int count = 1; count <= 40; count++) {
            for (int guesses = 1; guesses <= 8; guesses++) {
                var position = new Position(Rounds.played(Rounds.upTo(count, guesses, Host.FAIR), 1, 0));
                BruteForce.Value best = SEARCH.best(count, guesses);
                assertThat(position.prospect().chance()).contains(new Chance(best.found(), count));
                var grades = new ArrayList<Grade>();
                for (int guess = 0; guess < count; guess++) {
                    BruteForce.Value value = SEARCH.guessing(guess, count, guesses);
                    Grade lesser = value.found() == best.found() ? Grade.SOUND : Grade.RISKY;
                    grades.add(value.equals(best) ? Grade.BEST : lesser);
                    assertThat(position.prospectAfter(guess).chance()).contains(new Chance(value.found(), count));
                }
                assertGrades(position, grades);
            }
        }
    }

    @Test
    @Exhaustive
    void everyTrickyPositionUpToFortyValues() {
        for (int count = 1; count <= 40; count++) {
            for (int guesses = 1; guesses <= 8; guesses++) {
                assertWorstCase(Rounds.played(Rounds.upTo(count, guesses, Host.TRICKY), 1, 0), "d".repeat(count));
            }
        }
    }

    @Test
    @Exhaustive
    void everyLiarPositionUpToFortyValues() {
        for (int below = 0; below <= 40; below++) {
            for (int open = 0; below + open <= 40; open++) {
                for (int above = 0; below + open + above <= 40; above++) {
                    String candidates = "d".repeat(below) + "o".repeat(open) + "d".repeat(above);
                    var counts = new OneLie(below, open, above);
                    assertThat(counts.needed()).isEqualTo(SEARCH.needed(candidates));
                    assertThat(IntStream.range(0, candidates.length())
                                    .filter(guess ->
                                            counts.neededGuessing(guess) != SEARCH.neededGuessing(guess, candidates))
                                    .findAny())
                            .as(candidates)
                            .isEmpty();
                }
            }
        }
    }

    @Property(seed = "5")
    void gradesInRealRoundsAgainstTheLiar(
            @ForAll @IntRange(min = 1, max = 40) int size,
            @ForAll @IntRange(min = 1, max = 9) int guesses,
            @ForAll long seed) {
        var random = new SplittableRandom(seed);
        Round ended = Rounds.playAtRandom(Setup.random(Rounds.upTo(size, guesses, Host.LIAR), random), random);
        for (int turn = 0; turn < ended.turns().size(); turn++) {
            Candidates left = ended.before(turn).candidates();
            assertWorstCase(
                    ended.before(turn),
                    IntStream.range(0, left.count())
                            .mapToObj(index -> left.standing(left.get(index)) == Candidates.Standing.OPEN ? "o" : "d")
                            .collect(Collectors.joining()));
        }
    }

    @Property(seed = "12", tries = 1500)
    void gradesSkillAndLuckInRealRounds(
            @ForAll Host host,
            @ForAll @IntRange(min = 1, max = 40) int size,
            @ForAll @IntRange(min = 1, max = 9) int guesses,
            @ForAll long seed) {
        assertAsTheOracle(Rounds.upTo(size, guesses, host), new SplittableRandom(seed));
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    void gradesSkillAndLuckInSmallRounds(Host host) {
        var random = new SplittableRandom(3);
        for (int size = 1; size <= 12; size++) {
            for (int guesses = 2; guesses <= 7; guesses++) {
                assertAsTheOracle(Rounds.upTo(size, guesses, host), random);
            }
        }
    }

    private static void assertAsTheOracle(Rules rules, RandomGenerator random) {
        int size = rules.scale().size();
        // Mostly among the possible values: thoughtless guesses are nearly all Wasted, which would test little.
        Round round = Round.start(Setup.random(rules, random));
        while (!round.isOver()) {
            Candidates left = round.candidates();
            int guess = random.nextInt(6) == 0 ? random.nextInt(size) : left.get(random.nextInt(left.count()));
            round = round.clueFor(guess).isEmpty() ? Rounds.guess(round, guess) : round;
        }
        var oracle = new Oracle(SEARCH, round);
        assertThat(Coach.review(round).grades()).isEqualTo(oracle.grades);
        assertThat(Coach.review(round).skill().stream().boxed().findFirst())
                .isEqualTo(oracle.skills.stream().mapToDouble(skill -> skill).average().stream()
                        .mapToObj(mean -> (int) Math.round(mean + 1e-9))
                        .findFirst());
        if (rules.host() == Host.FAIR) {
            assertThat(Coach.review(round).luck()).hasValueCloseTo(oracle.luck, within(1e-9));
        } else {
            assertThat(Coach.review(round).luck()).isEmpty();
        }
    }

    private static void assertWorstCase(Round round, String candidates) {
        int guesses = round.guessesLeft();
        int needed = SEARCH.needed(candidates);
        var position = new Position(round);
        assertThat(position.prospect()).isEqualTo(new Prospect(needed, guesses, Optional.empty()));
        assertGrades(position, Oracle.grades(SEARCH, candidates, guesses));
    }

    private static void assertGrades(Position position, List<Grade> grades) {
        Advice advice = position.advice();
        for (int index = 0; index < grades.size(); index++) {
            int guess = position.left().get(index);
            assertThat(position.grade(guess)).isEqualTo(grades.get(index));
            assertThat(advice.best().contains(guess)).isEqualTo(grades.get(index) == Grade.BEST);
        }
        assertThat(position.grade(advice.hint())).isEqualTo(Grade.BEST);
    }
}
