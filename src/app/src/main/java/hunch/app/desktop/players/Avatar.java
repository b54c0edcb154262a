package hunch.app.desktop.players;

import hunch.app.desktop.controls.Ui;
import javafx.beans.property.ObjectProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A player's picture on its disc, or a plain figure for none. The font's size sets its own. */
public final class Avatar extends StackPane {
    private final ObjectProperty<Object> picture = Ui.stateOf(this);

    public Avatar() {
        Ui.styled(this, "avatar");
        getChildren().add(Ui.styled(new Region(), "figure"));
    }

    public ObjectProperty<Object> pictureProperty() {
        return picture;
    }

    public Object getPicture() {
        return picture.get();
    }
}
