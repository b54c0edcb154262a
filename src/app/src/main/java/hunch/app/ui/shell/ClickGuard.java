package hunch.app.ui.shell;

import hunch.app.ui.control.NumberField;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Drops the second press of a slow or drifting double click, wherever it lands. Two style classes are exempt while the
 * page stays the same: {@code every-click} takes any press, and {@code each-once} takes one that follows a press on
 * another of its kind, as Lotto's numbers do.
 */
final class ClickGuard {
    private static final long DOUBLE_CLICK = Duration.ofMillis(600).toNanos();

    private final LongSupplier ticker;
    private long guardedUntil;
    private boolean pageChanged;
    private boolean dropping;
    private Optional<Node> lastOnce = Optional.empty();

    ClickGuard(Scene scene, LongSupplier ticker) {
        this.ticker = ticker;
        guardedUntil = ticker.getAsLong();
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, this::dropWithItsPress);
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, this::dropWithItsPress);
        scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::dropWithItsPress);
    }

    void pageChanged() {
        pageChanged = true;
    }

    /** For a page that opens by itself: a press this soon was meant for what came before it. */
    void holdBriefly() {
        guardedUntil = ticker.getAsLong() + DOUBLE_CLICK;
    }

    private void pressed(MouseEvent press) {
        long now = ticker.getAsLong();
        Node target = press.getPickResult().getIntersectedNode();
        Optional<Node> once = ancestors(target)
                .filter(node -> node.getStyleClass().contains("each-once"))
                .findFirst();
        boolean exempt = ancestors(target).anyMatch(ClickGuard::takesEveryClick)
                || (once.isPresent() && lastOnce.isPresent() && !once.equals(lastOnce));
        dropping = now - guardedUntil < 0 && (pageChanged || !exempt);
        if (dropping) {
            press.consume();
        } else {
            guardedUntil = now + DOUBLE_CLICK;
            pageChanged = false;
            lastOnce = once;
        }
    }

    private void dropWithItsPress(MouseEvent event) {
        if (dropping) {
            event.consume();
        }
    }

    private static boolean takesEveryClick(Node node) {
        return node instanceof TextInputControl
                || node instanceof NumberField
                || node instanceof ScrollBar
                || node.getStyleClass().contains("every-click");
    }

    private static Stream<Node> ancestors(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }
}
