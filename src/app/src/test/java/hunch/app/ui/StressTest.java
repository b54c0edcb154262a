package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

/** A monkey at the window, with animations on. The base class fails it on any exception. */
class StressTest extends WindowTestBase {
    private static final int STEPS = 3000;
    private static final int FEWEST_PAGES = 20;
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.ENTER,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.ESCAPE,
            KeyCode.F1,
            KeyCode.F2,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.BACK_SPACE,
            KeyCode.DIGIT1,
            KeyCode.DIGIT7,
            KeyCode.M,
            KeyCode.MINUS,
            KeyCode.COMMA);

    private final SplittableRandom random = new SplittableRandom(7);

    @Test
    void thousandsOfRandomClicksAndKeysBreakNothing() {
        launch();
        Robot robot = get(Robot::new);
        var seen = new HashSet<String>();
        for (int step = 1; step <= STEPS || (seen.size() < FEWEST_PAGES && step <= 4 * STEPS); step++) {
            animate();
            pause(random.nextInt(3000));
            fx(() -> act(robot));
            seen.add(showing());
            if (step % 60 == 0) {
                assertHomeIsWithinReach();
            }
        }
        assertThat(seen).hasSizeGreaterThanOrEqualTo(FEWEST_PAGES);
    }

    private void act(Robot robot) {
        Scene scene = stage.getScene();
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        if (random.nextInt(3) == 0) {
            robot.keyType(KEYS.get(random.nextInt(KEYS.size())));
            return;
        }
        Node sheet = scene.lookup(".sheet-host");
        List<Node> targets = visible(sheet.isVisible() ? sheet : scene.getRoot())
                .filter(node -> node == sheet || (node instanceof Control && !(node instanceof Label)))
                .toList();
        Node target = targets.get(random.nextInt(targets.size()));
        Bounds place = target.getLayoutBounds();
        robot.mouseMove(
                target.localToScreen(random.nextDouble() * place.getWidth(), random.nextDouble() * place.getHeight()));
        robot.mouseClick(MouseButton.PRIMARY);
    }

    // A pop-up, the help and a result behind it may all be open.
    private void assertHomeIsWithinReach() {
        await(() -> {
            press(KeyCode.ESCAPE);
            press(KeyCode.ALT, KeyCode.HOME);
            return showing().equals("home");
        });
    }
}
