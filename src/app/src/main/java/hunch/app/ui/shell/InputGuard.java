package hunch.app.ui.shell;

import hunch.app.ui.control.NumberField;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Makes a double click or a held key count once, even when a new screen or sheet appears under it. */
final class InputGuard {
    private static final Set<KeyCode> ONCE_A_PRESS =
            Set.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.ESCAPE, KeyCode.F2, KeyCode.F11);
    private static final long DOUBLE_CLICK = Duration.ofMillis(400).toNanos();
    private static final double DOUBLE_CLICK_PIXELS = 6;
    // Longer than any keyboard's repeat delay. After it a key counts again, in case its release went elsewhere.
    private static final long KEY_REPEAT = Duration.ofMillis(1100).toNanos();

    private final LongSupplier ticker;
    private KeyCode held = KeyCode.UNDEFINED;
    private long heldAt;
    private Point2D lastPress = new Point2D(Double.NaN, Double.NaN);
    private long lastPressTime;
    private long holdUntil;
    private boolean swallowingClick;
    private boolean typedAhead;

    InputGuard(LongSupplier ticker) {
        this.ticker = ticker;
        holdUntil = ticker.getAsLong();
    }

    void watch(Scene scene, BooleanSupplier resultInFront) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> dropGuessTooMany(key, resultInFront.getAsBoolean()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::keyReleased);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, this::mousePressed);
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
            if (swallowingClick) {
                click.consume();
            }
        });
    }

    /** For a result that has just appeared: a press this soon was meant for what came before it. */
    void holdBriefly() {
        holdUntil = ticker.getAsLong() + DOUBLE_CLICK;
    }

    // An Enter straight after typing ends a guess, and is no answer to the result that has come in between.
    private void dropGuessTooMany(KeyEvent key, boolean resultInFront) {
        if (key.getCode() == KeyCode.ENTER && typedAhead && resultInFront) {
            key.consume();
        }
        typedAhead = !key.getText().isBlank() || key.getCode() == KeyCode.SHIFT || key.getCode() == KeyCode.BACK_SPACE;
    }

    // Only the key pressed last can repeat.
    private void keyPressed(KeyEvent key) {
        long now = ticker.getAsLong();
        boolean repeated = key.getCode() == held && now - heldAt < KEY_REPEAT;
        held = key.getCode();
        heldAt = now;
        if (ONCE_A_PRESS.contains(held) && (repeated || now < holdUntil)) {
            key.consume();
        }
    }

    private void keyReleased(KeyEvent key) {
        if (key.getCode() == held) {
            held = KeyCode.UNDEFINED;
        }
    }

    private void mousePressed(MouseEvent press) {
        long now = ticker.getAsLong();
        var point = new Point2D(press.getScreenX(), press.getScreenY());
        boolean second = now - lastPressTime < DOUBLE_CLICK && point.distance(lastPress) < DOUBLE_CLICK_PIXELS;
        lastPress = point;
        lastPressTime = now;
        swallowingClick = now < holdUntil
                || (second && !wantsEveryClick(press.getPickResult().getIntersectedNode()));
        if (swallowingClick) {
            press.consume();
        }
    }

    private static boolean wantsEveryClick(@Nullable Node node) {
        return node != null
                && (node instanceof TextInputControl
                        || node instanceof NumberField
                        || node.getStyleClass().contains("every-click")
                        || node instanceof ScrollBar
                        || wantsEveryClick(node.getParent()));
    }
}
