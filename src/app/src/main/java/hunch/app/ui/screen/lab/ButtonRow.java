package hunch.app.ui.screen.lab;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** Buttons that are replaced as a lesson goes on. The first takes the focus, which would otherwise be lost. */
public final class ButtonRow extends HBox {
    public ButtonRow() {
        getChildren().subscribe(() -> getChildren().stream().findFirst().ifPresent(Node::requestFocus));
    }
}
