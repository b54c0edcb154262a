package hunch.app.ui.control;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A row that focuses its first "autofocus" control whenever it becomes visible. */
public final class FocusBox extends HBox {
    public FocusBox() {
        visibleProperty().subscribe((was, shown) -> {
            if (shown) {
                lookupAll(".autofocus").stream().findFirst().ifPresent(Node::requestFocus);
            }
        });
    }
}
