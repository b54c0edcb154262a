package hunch.app.desktop.learn;

import hunch.app.desktop.LookTestBase;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.yours.SearchViewModel;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.play.learn.PuzzleSet;
import hunch.core.guess.Scale;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;

class LearnLookTest extends LookTestBase {
    @Override
    protected void visit() {
        var progress = new Progress(shell.play().shelf());
        EnumSet.range(Lesson.LOW_OR_HIGH, Lesson.A_SURE_WIN).forEach(progress::finish);
        look("paths", new LearnRoute.Paths());
        look("intro", new LearnRoute.MeetTheLiar(new FrontRoute.Home()));
        go(new LearnRoute.Step(Lesson.THIRTY_ONE));
        look("slip", () -> model(ExerciseViewModel.class).pick(14));
        go(new LearnRoute.Step(Lesson.THE_RACE));
        look("race", () -> model(ExerciseViewModel.class).pick(29));
        go(new LearnRoute.Step(Lesson.WHOLE_ROUND));
        look("finished", () -> List.of(9, 13, 16).forEach(model(ExerciseViewModel.class)::pick));
        go(new LearnRoute.PuzzlesOf(PuzzleSet.at(Integer.MAX_VALUE)));
        look("puzzle", () -> model(ExerciseViewModel.class).pick(0));
        look("yours", new LearnRoute.Yours(new Scale.Numbers(1, 100), true));
        go(new LearnRoute.Search(new Scale.Numbers(1, 100), true));
        look("lie", () -> {
            SearchViewModel search = model(SearchViewModel.class);
            search.higher();
            IntStream.range(0, 7).forEach(turn -> search.lower());
            search.yes();
        });
        go(new LearnRoute.Search(new Scale.Numbers(1, 1_000_000), false));
        look(
                "million",
                () -> IntStream.range(0, 5)
                        .forEach(turn -> model(SearchViewModel.class).higher()));
        look(
                "clash",
                () -> IntStream.range(0, 20)
                        .forEach(turn -> model(SearchViewModel.class).lower()));
    }
}
