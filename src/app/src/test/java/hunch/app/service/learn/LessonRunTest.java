package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.LessonProgress;
import hunch.core.chance.SplitMix;
import hunch.core.coach.Medal;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LessonRunTest {

    private final RandomGenerator random = SplitMix.from(1);
    private final TaskDealer dealer = new TaskDealer(random);

    /** A letter a task: solved, missed or helped. */
    private LessonRun after(LessonProgress stored, String tasks) {
        LessonRun run = LessonRun.resume(Lesson.THE_MIDDLE, stored, dealer);
        for (char task : tasks.toCharArray()) {
            LessonPupil pupil = task == 's'
                    ? LessonPupil.USES_THE_IDEA
                    : task == 'm' ? LessonPupil.COUNTS_UPWARDS : LessonPupil.COPIES_THE_HELP;
            run = pupil.finish(run.nextTask(dealer), random);
        }
        return run;
    }

    @ParameterizedTest
    @CsvSource({
        "sss,GOLD",
        "ss,NONE",
        "ssmss,NONE",
        "sshss,NONE",
        "hhhsss,GOLD",
        "ssmsss,SILVER",
        "mmsss,SILVER",
        "mmmsss,BRONZE"
    })
    void threeInARowEarnAMedalByTheMisses(String tasks, Medal medal) {
        assertThat(after(LessonProgress.NEW, tasks).medal()).isEqualTo(medal);
    }

    @Test
    void aPassedStepKeepsItsBestMedalAndStartsAfresh() {
        assertThat(after(new LessonProgress(Medal.GOLD, 0, 0), "msss").toSave())
                .isEqualTo(new LessonProgress(Medal.GOLD, 0, 0));
        assertThat(after(new LessonProgress(Medal.BRONZE, 2, 1), "s").toSave())
                .isEqualTo(new LessonProgress(Medal.SILVER, 0, 0));
    }

    @ParameterizedTest
    @EnumSource
    void theDemonstrationSolvesItsTask(Lesson lesson) {
        for (int example = 0; example < 10; example++) {
            assertThat(LessonRun.demonstration(lesson, dealer)).last().returns(Task.Outcome.SOLVED, Task::outcome);
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"A_MILLION", "MEET_THE_LIAR"})
    void noBoardComesTwiceRunning(Lesson lesson) {
        Object last = "";
        for (int board = 0; board < 20; board++) {
            Object next = dealer.task(lesson, 0).identity();
            assertThat(next).isNotEqualTo(last);
            last = next;
        }
    }

    @Test
    void noFivePuzzlesHoldTheSameOneTwice() {
        for (int level = 1; level <= Puzzle.LEVELS; level++) {
            int dealt = level;
            assertThat(Stream.generate(() -> dealer.puzzle(dealt).identity()).limit(PuzzleSet.SIZE))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void theTopPuzzlesArePlayedToTheirEnd() {
        Task task = dealer.puzzle(Puzzle.LEVELS);
        while (task.outcome() == Task.Outcome.GOING) {
            task = task.pick(LessonPupil.USES_THE_IDEA.pick(task, random));
        }
        Round round = ((GuessTask) task).round();
        assertThat(round.rules().host()).isEqualTo(Host.LIAR);
        assertThat(round.status()).isEqualTo(Round.Status.WON);
    }
}
