package hunch.app.ui.shell;

import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Makes a held key count once, unless it moves or deletes, and keeps a hasty Enter from dismissing a result. */
final class KeyGuard {
    private static final Set<KeyCode> ACTING = Set.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.ESCAPE);
    private static final Set<KeyCode> REPEATING = Set.of(KeyCode.BACK_SPACE, KeyCode.DELETE, KeyCode.TAB);
    private static final long REACTION = Duration.ofMillis(400).toNanos();
    // Longer than any keyboard's repeat delay. After it a key counts again, in case its release went elsewhere.
    private static final long KEY_REPEAT = Duration.ofMillis(1100).toNanos();

    private final LongSupplier ticker;
    private final BooleanSupplier resultInFront;
    private @Nullable KeyEvent held;
    private long heldAt;
    private long holdUntil;
    private boolean dropping;
    private boolean typedAhead;

    KeyGuard(Scene scene, LongSupplier ticker, BooleanSupplier resultInFront) {
        this.ticker = ticker;
        this.resultInFront = resultInFront;
        holdUntil = ticker.getAsLong();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
    }

    /** For a result that has just appeared: a press this soon was meant for what came before it. */
    void holdBriefly() {
        holdUntil = ticker.getAsLong() + REACTION;
    }

    private void pressed(KeyEvent key) {
        long now = ticker.getAsLong();
        KeyCode code = key.getCode();
        boolean mayRepeat = REPEATING.contains(code) || (code.isNavigationKey() && !key.isAltDown());
        // An Enter straight after typing ends a guess, and is no answer to the result that has come in between.
        boolean guessTooMany = code == KeyCode.ENTER && typedAhead && resultInFront.getAsBoolean();
        dropping = (isRepeat(key, now) && !mayRepeat) || guessTooMany || (ACTING.contains(code) && now - holdUntil < 0);
        if (dropping) {
            key.consume();
        }
        held = key;
        heldAt = now;
        // Elsewhere a letter is a button's key, such as Y for yes, and starts no guess.
        typedAhead = isTyping(key) && (key.getTarget() instanceof TextInputControl || resultInFront.getAsBoolean());
    }

    // Only the key pressed last can repeat. Under some layouts only their text tells letters apart.
    private boolean isRepeat(KeyEvent key, long now) {
        return held != null
                && held.getCode() == key.getCode()
                && held.getText().equals(key.getText())
                && now - heldAt < KEY_REPEAT;
    }

    private void typed(KeyEvent key) {
        if (dropping) {
            key.consume();
        }
    }

    private void released(KeyEvent key) {
        if (held != null && held.getCode() == key.getCode()) {
            held = null;
            dropping = false;
        }
    }

    private static boolean isTyping(KeyEvent key) {
        return !key.getText().isBlank() || key.getCode() == KeyCode.SHIFT || key.getCode() == KeyCode.BACK_SPACE;
    }
}
