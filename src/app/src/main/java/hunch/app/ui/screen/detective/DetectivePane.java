package hunch.app.ui.screen.detective;

import hunch.app.ui.art.GamePane;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The root of Detective's screen, on which F2 asks for a hint, and digits go to the ticket being written. */
public final class DetectivePane extends GamePane {
    private EventHandler<ActionEvent> onHint = event -> {};

    public DetectivePane() {
        setGame("detective");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F2) {
                getOnHint().handle(new ActionEvent());
            } else if (key.getCode().isDigitKey() && !lookup(".detective-board").isFocusWithin()) {
                typeOn((TextField) lookup(".ticket-entry"));
            }
        });
    }

    public EventHandler<ActionEvent> getOnHint() {
        return onHint;
    }

    public void setOnHint(EventHandler<ActionEvent> handler) {
        onHint = handler;
    }

    private static void typeOn(TextField entry) {
        if (entry.isVisible() && !entry.isFocused()) {
            entry.requestFocus();
            entry.end();
        }
    }
}
