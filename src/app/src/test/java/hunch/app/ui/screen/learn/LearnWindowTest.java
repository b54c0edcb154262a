package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.PredictionTask;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.art.Confetti;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.together.SearchViewModel;
import hunch.core.guess.Scale;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LearnWindowTest extends WindowTestBase {
    @Test
    void aStepIsPassedFromTheTrailByKeyboardAlone() {
        launch();
        go(new Route.Learn());
        press(KeyCode.ENTER);
        TaskViewModel lesson = model(TaskViewModel.class);
        while (!lesson.getState().isAwarded()) {
            if (lesson.getState().isGoing()) {
                enter(Integer.toString(lesson.task().hint()));
            } else {
                press(KeyCode.ENTER);
            }
        }
        click("Stop here");
        assertThat(find("Higher or lower").getAccessibleText()).contains("Gold");
    }

    @Test
    void pairsAreBuiltByClickingTheBalls() {
        launch();
        go(new Route.LearnStep(Lesson.TWO_OF_FOUR));
        click("My turn");
        TaskViewModel lesson = model(TaskViewModel.class);
        for (int pick = 0; pick < 12; pick++) {
            click("#ball-" + lesson.task().hint());
        }
        click("That is all");
        assertThat(text("#line")).startsWith("There are 6 pairs");
    }

    @Test
    void aBallOfACaseIsPickedByClickingIt() {
        launch();
        go(new Route.LearnStep(Lesson.COUNT));
        click("My turn");
        TaskViewModel lesson = model(TaskViewModel.class);
        for (int pick = 0; pick < 3; pick++) {
            click("#ball-" + lesson.task().hint());
        }
        assertThat(lesson.getState().place()).isEqualTo("1 of 3 in a row");
        assertThat(((CaseBoardModel) lesson.getBoard()).getBoard().marks().out().count())
                .isEqualTo(3);
    }

    @Test
    void aPredictionIsPlacedByClickingTheChart() {
        launch();
        go(new Route.LearnStep(Lesson.PREDICT));
        click("My turn");
        click("#chart");
        var task = (PredictionTask) model(TaskViewModel.class).task();
        assertThat(task.placed()).containsExactly(task.runLength() / 2);
    }

    @Test
    void hunchIsAnsweredByKeysAndByButtons() {
        launch();
        go(new Route.Yours(new Scale.Numbers(1, 20), false));
        press(KeyCode.ENTER);
        press(KeyCode.L);
        press(KeyCode.BACK_SPACE);
        press(KeyCode.UP);
        click("Lower");
        press(KeyCode.LEFT);
        press(KeyCode.Y);
        assertThat(model(SearchViewModel.class).getState().getHeading()).isEqualTo("It’s 11. I had a hunch!");
        assertThat(get(() -> ((Confetti) stage.getScene().lookup(".confetti")).isWhen()))
                .isTrue();
        press(KeyCode.ENTER);
        assertThat(model(SearchViewModel.class).getState().getHeading()).isEqualTo("Is it 10?");
    }
}
