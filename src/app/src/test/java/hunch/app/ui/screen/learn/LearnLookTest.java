package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.yours.SearchViewModel;
import hunch.core.guess.Scale;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;

class LearnLookTest extends LookTestBase {
    @Override
    protected void visit() {
        var progress = new Progress(shell.services().shelf());
        EnumSet.range(Lesson.LOW_OR_HIGH, Lesson.A_SURE_WIN).forEach(progress::finish);
        look("paths", new Route.Learn());
        look("intro", new Route.MeetTheLiar(new Route.Home()));
        go(new Route.LearnStep(Lesson.THIRTY_ONE));
        look("slip", () -> model(ExerciseViewModel.class).pick(14));
        go(new Route.LearnStep(Lesson.THE_RACE));
        look("race", () -> model(ExerciseViewModel.class).pick(29));
        go(new Route.LearnStep(Lesson.WHOLE_ROUND));
        look("finished", () -> List.of(9, 13, 16).forEach(model(ExerciseViewModel.class)::pick));
        go(new Route.PuzzlesOf(PuzzleSet.at(Integer.MAX_VALUE)));
        look("puzzle", () -> model(ExerciseViewModel.class).pick(0));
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
}
