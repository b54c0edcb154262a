package hunch.app.ui.screen.players;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.ObjectProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A player's picture on its disc, or a plain figure for none. The font's size sets its own. */
public final class Avatar extends StackPane {
    private final ObjectProperty<Object> picture = Nodes.stateOf(this);

    public Avatar() {
        Nodes.styled(this, "avatar");
        getChildren().add(Nodes.styled(new Region(), "figure"));
    }

    public ObjectProperty<Object> pictureProperty() {
        return picture;
    }

    public Object getPicture() {
        return picture.get();
    }
}
