package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.LessonProgress;
import hunch.core.chance.SplitMix;
import hunch.core.coach.Medal;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends pupils through every step, for ten boards each. */
@Tag("slow")
class SimulatedPupilsTest {

    private static final int BOARDS = 10;
    private static final int SEEDS = 60;

    static List<Lesson> steps() {
        return Lesson.TRAIL;
    }

    static List<Lesson> stepsAfterTheFirst() {
        return steps().subList(1, steps().size());
    }

    private static Medal attempt(LessonPupil pupil, Lesson lesson, int seed) {
        RandomGenerator random = SplitMix.from(seed);
        var dealer = new TaskDealer(random);
        LessonRun run = pupil.finish(LessonRun.resume(lesson, LessonProgress.NEW, dealer), random);
        for (int board = 1; board < BOARDS && !run.isPassed(); board++) {
            run = pupil.finish(run.nextTask(dealer), random);
        }
        return run.medal();
    }

    private static long passes(LessonPupil pupil, Lesson lesson) {
        return IntStream.range(0, SEEDS)
                .filter(seed -> attempt(pupil, lesson, seed) != Medal.NONE)
                .count();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void oneWhoUsesTheIdeaAlwaysEarnsGold(Lesson lesson) {
        assertThat(IntStream.range(0, SEEDS).mapToObj(seed -> attempt(LessonPupil.USES_THE_IDEA, lesson, seed)))
                .containsOnly(Medal.GOLD);
    }

    @ParameterizedTest
    @MethodSource("steps")
    void oneWhoCopiesTheHelpNeverPasses(Lesson lesson) {
        assertThat(passes(LessonPupil.COPIES_THE_HELP, lesson)).isZero();
    }

    @ParameterizedTest
    @MethodSource("stepsAfterTheFirst")
    void oneWhoCountsUpwardsNeverPasses(Lesson lesson) {
        assertThat(passes(LessonPupil.COUNTS_UPWARDS, lesson)).isZero();
        assertThat(passes(LessonPupil.COUNTS_WHAT_IS_LEFT, lesson)).isZero();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void oneWhoClicksAtRandomSeldomPasses(Lesson lesson) {
        assertThat(passes(LessonPupil.CLICKS_ANYWHERE, lesson)).isLessThan(SEEDS / 10);
    }

    @ParameterizedTest
    @MethodSource("stepsAfterTheFirst")
    void norDoesItHelpToKeepToWhatIsLeft(Lesson lesson) {
        assertThat(passes(LessonPupil.CLICKS_WHAT_IS_LEFT, lesson)).isLessThan(SEEDS / 10);
    }
}
