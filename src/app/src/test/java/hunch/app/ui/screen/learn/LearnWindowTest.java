package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.WindowTestBase;
import hunch.app.ui.art.Confetti;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.yours.SearchViewModel;
import hunch.core.guess.Scale;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LearnWindowTest extends WindowTestBase {
    @Test
    void aLessonIsPlayedFromThePathsByKeyboardAlone() {
        launch();
        go(new Route.Learn());
        press(KeyCode.ENTER);
        enter("5", "3");
        assertThat(model(LessonViewModel.class).getState().getSpeech()).contains("already ruled out");
        press(KeyCode.ENTER);
        enter("8");
        press(KeyCode.ENTER);
        enter("17");
        click("Done");
        assertThat(find("Low or high").getAccessibleText()).endsWith("finished");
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
