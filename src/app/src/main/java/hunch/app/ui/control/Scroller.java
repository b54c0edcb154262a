package hunch.app.ui.control;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;

/** Scrolls up and down, and brings into view whatever the keyboard reaches. */
public final class Scroller extends ScrollPane {
    public Scroller() {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // JavaFX keeps a cached picture until memory runs short, even after its screen has gone.
        skinProperty().subscribe((was, skin) -> lookup(".viewport").setCache(false));
        addEventFilter(KeyEvent.KEY_RELEASED, key -> reveal((Node) key.getTarget()));
    }

    private void reveal(Node focused) {
        Bounds place = getContent().sceneToLocal(focused.localToScene(focused.getLayoutBounds()));
        double shown = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - shown;
        if (!focused.equals(this) && hidden > 0 && place.getHeight() < shown) {
            double margin = (shown - place.getHeight()) / 8;
            double top = Math.min(
                    Math.max(getVvalue() * hidden, place.getMaxY() + margin - shown), place.getMinY() - margin);
            setVvalue(Math.max(0, Math.min(1, top / hidden)));
        }
    }
}
