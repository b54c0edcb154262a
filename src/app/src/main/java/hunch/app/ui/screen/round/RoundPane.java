package hunch.app.ui.screen.round;

import hunch.app.ui.art.Confetti;
import hunch.app.ui.control.Motion;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** The root of a round's screen. It lets the end of the round be seen before its result, and sees that stray keys do the right thing. */
public final class RoundPane extends StackPane {
    private static final double LOSS_MILLIS = 700;

    private final ObjectProperty<RoundPhase> moment = new SimpleObjectProperty<>(this, "moment");
    private final StringProperty game = new SimpleStringProperty(this, "game");
    private final ObjectProperty<EventHandler<ActionEvent>> onEndShown = new SimpleObjectProperty<>(event -> {});
    private final ObjectProperty<EventHandler<ActionEvent>> onHint = new SimpleObjectProperty<>(event -> {});
    private final EventHandler<KeyEvent> keys = this::filter;
    private boolean showingEnd;

    public RoundPane() {
        game.subscribe((was, now) -> getStyleClass().add("game-" + now));
        moment.subscribe((was, now) -> {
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

    public ObjectProperty<RoundPhase> momentProperty() {
        return moment;
    }

    public RoundPhase getMoment() {
        return moment.get();
    }

    public StringProperty gameProperty() {
        return game;
    }

    public String getGame() {
        return game.get();
    }

    public ObjectProperty<EventHandler<ActionEvent>> onEndShownProperty() {
        return onEndShown;
    }

    public EventHandler<ActionEvent> getOnEndShown() {
        return onEndShown.get();
    }

    public void setOnEndShown(EventHandler<ActionEvent> handler) {
        onEndShown.set(handler);
    }

    public ObjectProperty<EventHandler<ActionEvent>> onHintProperty() {
        return onHint;
    }

    public EventHandler<ActionEvent> getOnHint() {
        return onHint.get();
    }

    public void setOnHint(EventHandler<ActionEvent> handler) {
        onHint.set(handler);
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
                && !getMoment().isEnd()) {
            lookup(".round-entry").requestFocus();
        }
    }
}
