package hunch.app.ui.screen.school;

import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/** A button that the system's keys for pasting also press, while it is on show. */
public final class PasteButton extends Button {
    private static final KeyCombination PASTE = new KeyCodeCombination(KeyCode.V, KeyCombination.SHORTCUT_DOWN);

    public PasteButton() {
        Runnable press = this::fire;
        sceneProperty().subscribe((left, joined) -> {
            if (left != null) {
                left.getAccelerators().remove(PASTE, press);
            }
            if (joined != null) {
                joined.getAccelerators().put(PASTE, press);
            }
        });
    }
}
