package hunch.app.ui.screen.together;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** Lets keys press the buttons inside it. A button names its keys in its user data, such as "UP RIGHT H". */
public final class HotKeys extends StackPane {
    private boolean held;

    public HotKeys() {
        // A filter, since a focused button would otherwise take the arrows to move the focus.
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        addEventFilter(KeyEvent.KEY_RELEASED, key -> held = false);
    }

    private void pressed(KeyEvent key) {
        if (key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        for (Node node : lookupAll(".button")) {
            if (node instanceof Button button
                    && button.getParent().isVisible()
                    && button.getUserData() instanceof String keys
                    && List.of(keys.split(" ", -1)).contains(key.getCode().name())) {
                key.consume();
                // A key that is held down answers once.
                if (!held) {
                    held = true;
                    button.fire();
                }
            }
        }
    }
}
