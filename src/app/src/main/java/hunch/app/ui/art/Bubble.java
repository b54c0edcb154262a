package hunch.app.ui.art;

import hunch.app.ui.control.Nodes;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A speech bubble around its children, with its tail towards a face on its left. */
public final class Bubble extends VBox {
    private final Region tail = Nodes.styled(new Region(), "bubble-tail");

    public Bubble() {
        Drawing.addStyle(this, "bubble");
        tail.setManaged(false);
        getChildren().add(tail);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        tail.autosize();
        // It overlaps the bubble's edge, to hide the outline there.
        tail.relocate(2 - tail.getWidth(), snapPositionY((getHeight() - tail.getHeight()) * 0.6));
    }
}
