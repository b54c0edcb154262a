package hunch.app.ui.shell;

import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/** Shows the spoken name of a button that has only a picture. Each tip is made when the pointer first comes. */
final class IconTips {
    private IconTips() {}

    static void watch(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, entered -> {
            if (entered.getTarget() instanceof Button button && needsTip(button)) {
                var tip = new Tooltip();
                tip.textProperty().bind(button.accessibleTextProperty());
                // Escape is for the sheet or the notice.
                tip.setConsumeAutoHidingEvents(false);
                button.setTooltip(tip);
            }
        });
    }

    private static boolean needsTip(Button button) {
        return button.getTooltip() == null
                && button.getAccessibleText() != null
                && button.textProperty().getValueSafe().isEmpty();
    }
}
