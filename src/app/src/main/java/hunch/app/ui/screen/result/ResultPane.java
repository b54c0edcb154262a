package hunch.app.ui.screen.result;

import hunch.app.ui.art.GamePane;
import hunch.app.ui.control.Motion;
import javafx.application.Platform;
import javafx.scene.Node;

/** The root of the result dialog. Its medal swings in as it opens. */
public final class ResultPane extends GamePane {
    private static final double SWING_MILLIS = 700;

    public ResultPane() {
        sceneProperty().subscribe((was, now) -> {
            if (now != null) {
                // The page's own listener, which ends its animations, comes after this one.
                Platform.runLater(() -> swing(lookup(".medal")));
            }
        });
    }

    private void swing(Node medal) {
        Motion.of(this).play(0, SWING_MILLIS, time -> medal.setRotate(28 * (1 - time) * Math.sin(4 * Math.PI * time)));
    }
}
