package hunch.app.ui.screen.round;

import hunch.app.ui.art.Confetti;
import hunch.app.ui.art.GamePane;
import hunch.app.ui.control.Motion;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The root of a round's screen. It plays out the end of the round before the result, and sends typing to the entry. */
public final class RoundPane extends GamePane {
    private static final double LOSS_MILLIS = 900;

    private final ObjectProperty<RoundPhase> phase = new SimpleObjectProperty<>(this, "phase");
    private EventHandler<ActionEvent> onEndShown = event -> {};
    private EventHandler<ActionEvent> onHint = event -> {};
    private final EventHandler<KeyEvent> keys = this::filter;
    private boolean showingEnd;

    public RoundPane() {
        phase.subscribe((was, now) -> {
            if (was != null && now.isEnd()) {
                showEnd(now == RoundPhase.WON);
            }
        });
        // On the scene, since the focus may be in the header.
        sceneProperty().subscribe((was, now) -> {
            if (was != null) {
                was.removeEventFilter(KeyEvent.KEY_PRESSED, keys);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, keys);
            }
        });
    }

    public ObjectProperty<RoundPhase> phaseProperty() {
        return phase;
    }

    public RoundPhase getPhase() {
        return phase.get();
    }

    public EventHandler<ActionEvent> getOnEndShown() {
        return onEndShown;
    }

    public void setOnEndShown(EventHandler<ActionEvent> handler) {
        onEndShown = handler;
    }

    public EventHandler<ActionEvent> getOnHint() {
        return onHint;
    }

    public void setOnHint(EventHandler<ActionEvent> handler) {
        onHint = handler;
    }

    private void showEnd(boolean won) {
        showingEnd = true;
        Motion.of(this).play(0, won ? Confetti.MILLIS : LOSS_MILLIS, time -> {}, () -> {
            showingEnd = false;
            getOnEndShown().handle(new ActionEvent());
        });
    }

    private void filter(KeyEvent key) {
        boolean inASheet = key.getTarget() instanceof Node target
                && Stream.iterate(target, Objects::nonNull, Node::getParent)
                        .anyMatch(node -> node.getAccessibleRole() == AccessibleRole.DIALOG);
        if (!key.isConsumed() && !inASheet) {
            keyPressed(key);
        }
    }

    private void keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.F2) {
            getOnHint().handle(new ActionEvent());
        } else if (key.getCode() == KeyCode.ENTER && showingEnd) {
            key.consume();
            Motion.of(this).skip();
        } else if (!key.getText().isBlank()
                && !key.isShortcutDown()
                && !getPhase().isEnd()) {
            lookup(".round-entry").requestFocus();
        }
    }
}
