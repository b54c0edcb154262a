package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.route.Route;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class KeySlipsTest extends WindowTestBase {
    @Test
    void aHeldKeyTypesOneLetterAndAHeldBackspaceRepeats() {
        launch("word");
        var entry = (TextField) find("#entry");

        hold(KeyCode.E, "e", 5);
        hold(KeyCode.G, "g", 1);
        hold(KeyCode.G, "g", 3);
        assertThat(get(() -> entry.getText())).isEqualTo("egg");

        hold(KeyCode.BACK_SPACE, "", 2);
        assertThat(get(() -> entry.getText())).isEqualTo("e");
    }

    @Test
    void altLeftInAFieldKeepsTheSheetAndItsText() {
        launch();
        go(new Route.EnterCode());
        robot.targetWindow(stage).write("92MH4");

        press(KeyCode.ALT, KeyCode.LEFT);

        assertThat(showing()).isEqualTo("code");
        assertThat(get(() -> ((TextField) stage.getScene().getFocusOwner()).getText()))
                .isEqualTo("92MH4");
    }

    @Test
    void fullScreenIsRemembered() {
        launch();
        fx(() -> stage.setFullScreen(true));
        await(stage::isFullScreen);
        fx(stage::close);
        settle();

        launch();

        assertThat(get(stage::isFullScreen)).isTrue();
    }

    private void hold(KeyCode code, String text, int repeats) {
        for (int repeat = 0; repeat < repeats; repeat++) {
            pause(40);
            fire(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, false, false, false));
            fire(new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, false, false, false, false));
        }
        fire(new KeyEvent(KeyEvent.KEY_RELEASED, "", text, code, false, false, false, false));
    }

    private void fire(KeyEvent key) {
        fx(() -> stage.getScene().getFocusOwner().fireEvent(key));
    }
}
