package hunch.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.shell.Screen;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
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
    private static final int FEWEST_STEPS = 3000;
    private static final int MOST_STEPS = 40_000;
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
        Robot hands = get(Robot::new);
        Set<Screen> unseen = EnumSet.allOf(Screen.class);
        for (int step = 1; step <= FEWEST_STEPS || (!unseen.isEmpty() && step <= MOST_STEPS); step++) {
            animate();
            pause(random.nextInt(3000));
            fx(() -> act(hands));
            unseen.remove(showing());
            if (step % 150 == 0) {
                assertHomeIsWithinReach();
            }
        }
        assertThat(unseen).isEmpty();
    }

    private void act(Robot hands) {
        Scene scene = front().getScene();
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        if (random.nextInt(3) == 0) {
            hands.keyType(KEYS.get(random.nextInt(KEYS.size())));
            return;
        }
        List<Node> targets = visible(scene.getRoot())
                .filter(node -> node == scene.getRoot() || (node instanceof Control && !(node instanceof Label)))
                .toList();
        Node target = targets.get(random.nextInt(targets.size()));
        Bounds place = target.getLayoutBounds();
        hands.mouseMove(
                target.localToScreen(random.nextDouble() * place.getWidth(), random.nextDouble() * place.getHeight()));
        hands.mouseClick(MouseButton.PRIMARY);
    }

    // A pop-up, the help and a result behind it may all be open.
    private void assertHomeIsWithinReach() {
        await(() -> {
            press(KeyCode.ESCAPE);
            press(KeyCode.ALT, KeyCode.HOME);
            return showing() == Screen.HOME;
        });
    }
}
