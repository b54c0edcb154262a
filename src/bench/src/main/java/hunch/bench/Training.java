package hunch.bench;

import hunch.app.ui.route.Route;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;

/** Opens every screen and plays every animation, so that the class-data archive can learn what they load. */
public final class Training {
    private Training() {}

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            for (Screen screen : Screen.values()) {
                Route route = screen.route(driver);
                driver.framesOf(() -> driver.go(route));
            }
            new FrameTimes(driver).playEverything();
            driver.framesOf(() -> driver.go(Screen.NUMBER.route(driver)));
            driver.framesOf(() -> Driver.act(() -> useKeysAndMouse(driver.scene)));
        });
    }

    private static void useKeysAndMouse(Scene scene) {
        var robot = new Robot();
        List.of(KeyCode.DIGIT7, KeyCode.ENTER, KeyCode.TAB).forEach(robot::keyType);
        robot.mouseMove(scene.getRoot().localToScreen(scene.getWidth() / 2, scene.getHeight() / 2));
        robot.mouseClick(MouseButton.PRIMARY);
    }
}
