package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.LessonMessages;
import hunch.app.messages.Messages;
import hunch.app.service.learn.Exercise.Outcome;
import hunch.core.coach.Coach;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LessonTest {
    private final Messages messages = new Messages(Locale.US);

    private static Exercise played(Task task, Integer... picks) {
        return Pupil.play(task.begin(), List.of(picks));
    }

    private String said(Exercise exercise) {
        var says = new LessonMessages(messages, exercise);
        return says.heading() + " " + says.remark();
    }

    @ParameterizedTest
    @EnumSource
    void theIntendedAnswerSolvesATaskAndAWrongOneIsMet(Task task) {
        Pupil.Script script = Pupil.script(task);
        assertThat(Pupil.play(task.begin(), script.right()).outcome()).isEqualTo(Outcome.SOLVED);
        Exercise wrong = Pupil.play(task.begin(), script.wrong());
        assertThat(wrong.outcome()).isNotEqualTo(Outcome.SOLVED);
        assertThat(wrong.remark().kind()).isNotEqualTo(Remark.Kind.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void whateverIsPickedGetsAnAnswerInWordsAndCanBeTriedAgain(Task task) {
        var random = new SplittableRandom(task.name().hashCode());
        Exercise exercise = task.begin();
        for (int pick = 0; pick < 150; pick++) {
            exercise = exercise.pick(
                    random.nextInt(exercise.round().rules().scale().size()));
            assertThat(said(exercise)).doesNotContain("{", "null");
            assertThat(exercise.outcome() == Outcome.GOING && exercise.round().isOver())
                    .isFalse();
            if (exercise.outcome() != Outcome.GOING) {
                exercise = exercise.again(random);
                assertThat(exercise.round().turns())
                        .isEqualTo(task.begin().round().turns());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FIRST_FIND   | 5     | 5 is too low. That rules out 5 numbers, and 5 are left.
            FIRST_FIND   | 5 3   | 3 is too low. But you knew that: 3 was already ruled out.
            FIRST_FIND   | 5 5   | Not that one. 5 has been guessed already.
            HALVE_NINE   | 3     | Not quite. 2 below and 6 above, so bad luck leaves you 6. Another guess leaves only 4.
            THREE_IN_TWO | 3     | Not quite. Suppose I say “too high”. That leaves 2, and one guess can search only 1.
            TORTOISE     | 30    | 30 is too low. You have 30 numbers left to search. The tortoise still has 59.
            TORTOISE     | 30 47 | That’s it! You took 2 guesses. The tortoise takes 47, and is still plodding along.
            GET_LUCKY    | 7     | 7 is too high. There were 6 below it and 3 above, so I kept the bigger side.
            LOWEST_OF_TWELVE | 6 | Not quite. That is safe: it leaves 6 at worst. But 3 guesses can search 7
            ONE_IN_A_MILLION | 1000 | 1,000 is too low. That rules out only 1,000, and 999,000 are left.
            TWO_AGAINST  | 6     | Not that one. One answer speaks against 6: “7 is too low”.
            TWO_AGAINST  | 2     | That’s it! My answers to 4 and 7 both speak against 2.
            MAKE_A_CLASH | 3     | 3 is too high. Oops.
            LEAN         | 7     | Not quite. Suppose I say “too high”. That leaves 1 open and 6 doubted
            FIRST_CATCH  | 3     | That’s it! It is 3. All right, 4 was not too low.
            """)
    void theAnswerIsToWhatThePlayerDid(Task task, String picks, String answer) {
        assertThat(said(played(
                        task,
                        Stream.of(picks.split(" ", -1)).map(Integer::valueOf).toArray(Integer[]::new))))
                .startsWith(answer);
    }

    @Test
    void aSlipComesWithTheLineThatBeatsIt() {
        Round line = Objects.requireNonNull(played(Task.ONLY_ONE, 7).line());
        assertThat(line.status()).isEqualTo(Round.Status.LOST);
        assertThat(line.turns()).hasSize(4).startsWith(new Turn(6, Clue.TOO_LOW));
    }

    @Test
    void aSecretThatWasGivenAwayIsReplaced() {
        Exercise lost =
                Pupil.play(Task.TORTOISE.begin(), Pupil.script(Task.TORTOISE).wrong());
        assertThat(lost.again(new SplittableRandom(1)).round().answer())
                .isNotEqualTo(lost.round().answer());
    }

    @Test
    void whatTheLessonsClaimIsWhatTheSolverFinds() {
        assertThat(safe(Task.LOWEST_OF_TWELVE)).containsExactly(5, 6, 7, 8);
        assertThat(safe(Task.LOWEST_OF_TWENTY)).startsWith(5).endsWith(16);
        assertThat(safe(Task.ONLY_ONE)).containsExactly(8);
        assertThat(safe(Task.LEAN)).containsExactly(6);
        assertThat(safe(Task.LEAN_BACK)).containsExactly(5, 6);
        assertThat(safe(Task.LEAN_EXACTLY)).containsExactly(10);
        assertThat(safe(Task.CROWD_OF_DOUBT)).containsExactly(5);
        assertThat(safe(Task.GET_LUCKY)).isEmpty();
        assertThat(IntStream.of(31, 32, 100, 1_000_000)
                        .map(size -> Coach.justEnough(new Scale.Numbers(1, size), Host.FAIR)
                                .guesses()))
                .containsExactly(5, 6, 7, 20);
    }

    private static List<Integer> safe(Task task) {
        return new Puzzle(task.begin().round())
                .solutions().stream().map(position -> position + 1).toList();
    }

    @Test
    void puzzlesGetHarderWithRightAnswersAndEasierWithWrongOnes() {
        PuzzleSet set = PuzzleSet.at(0).after(false).after(true).after(true);
        assertThat(set.level()).isEqualTo(2);
        assertThat(set.after(false).level()).isEqualTo(1);
        assertThat(set.after(true).isOver()).isFalse();
        assertThat(set.after(true).after(true))
                .returns(true, PuzzleSet::isOver)
                .returns(4, PuzzleSet::solved)
                .returns(3, PuzzleSet::level);
        assertThat(PuzzleSet.at(1000).after(true).level()).isEqualTo(Puzzle.LEVELS);
    }
}
