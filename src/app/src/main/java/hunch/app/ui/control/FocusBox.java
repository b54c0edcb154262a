package hunch.app.ui.control;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A row that takes turns with another, and takes the focus with its turn: its "autofocus" control gets it. */
public final class FocusBox extends HBox {
    public FocusBox() {
        visibleProperty().subscribe((was, shown) -> {
            if (shown) {
                lookupAll(".autofocus").forEach(Node::requestFocus);
            }
        });
    }
}
