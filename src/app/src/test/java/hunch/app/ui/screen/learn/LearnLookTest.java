package hunch.app.ui.screen.learn;

import hunch.app.model.LessonProgress;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.LessonPupil;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.together.SearchViewModel;
import hunch.core.chance.SplitMix;
import hunch.core.coach.Medal;
import hunch.core.guess.Scale;
import java.util.EnumSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

class LearnLookTest extends LookTestBase {
    @Override
    protected void visit() {
        Progress progress = shell.services().progress();
        for (Lesson lesson : EnumSet.range(Lesson.LOW_OR_HIGH, Lesson.CAUGHT)) {
            progress.save(lesson, new LessonProgress(Medal.values()[lesson.ordinal() % 3], 0, 0));
        }
        look("trail", new Route.Learn());
        look("intro", new Route.MeetTheLiar(new Route.Home()));
        look("watch", new Route.LearnStep(Lesson.BY_WEIGHT));
        look("missed", () -> play(LessonPupil.COUNTS_WHAT_IS_LEFT));
        go(new Route.LearnStep(Lesson.BEAT_TRICKY));
        look("passed", () -> play(LessonPupil.USES_THE_IDEA));
        go(new Route.LearnStep(Lesson.A_MILLION));
        look("help", () -> {
            model(TaskViewModel.class).onward();
            model(TaskViewModel.class).secondAction();
        });
        go(new Route.LearnStep(Lesson.TWO_OF_FOUR));
        look("pairs", () -> play(LessonPupil.CLICKS_ANYWHERE));
        go(new Route.LearnStep(Lesson.NO_LUCKY_NUMBERS));
        look("prediction", () -> play(LessonPupil.USES_THE_IDEA));
        go(new Route.LearnStep(Lesson.A_WHOLE_CASE));
        look("case", () -> play(LessonPupil.COUNTS_UPWARDS));
        Lesson.TRAIL.forEach(lesson -> progress.save(lesson, new LessonProgress(Medal.BRONZE, 0, 0)));
        look("end", new Route.TrailEnd());
        progress.save(PuzzleSet.at(Integer.MAX_VALUE));
        look("puzzle", new Route.Puzzles());
        look("yours", new Route.Yours(new Scale.Numbers(1, 100), true));
        go(new Route.Search(new Scale.Numbers(1, 100), true));
        look("lie", () -> {
            SearchViewModel search = model(SearchViewModel.class);
            search.higher();
            IntStream.range(0, 7).forEach(turn -> search.lower());
            search.yes();
        });
        go(new Route.Search(new Scale.Numbers(1, 1_000_000), false));
        look(
                "million",
                () -> IntStream.range(0, 5)
                        .forEach(turn -> model(SearchViewModel.class).higher()));
        look(
                "clash",
                () -> IntStream.range(0, 20)
                        .forEach(turn -> model(SearchViewModel.class).lower()));
    }

    private void play(LessonPupil pupil) {
        TaskViewModel lesson = model(TaskViewModel.class);
        RandomGenerator random = SplitMix.from(1);
        lesson.onward();
        while (lesson.getState().isGoing()) {
            lesson.pick(pupil.pick(lesson.task(), random));
        }
    }
}
