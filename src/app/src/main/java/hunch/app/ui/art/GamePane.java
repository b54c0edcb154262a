package hunch.app.ui.art;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.StackPane;

/** A pane with the style class of its game, such as game-number, which gives what is inside it the game's colours. */
public class GamePane extends StackPane {
    private final StringProperty game = new SimpleStringProperty(this, "game");

    public GamePane() {
        getStylesheets().add(Nodes.sheet("art"));
        game.subscribe((was, now) -> getStyleClass().add("game-" + now));
    }

    public final StringProperty gameProperty() {
        return game;
    }

    public final void setGame(String id) {
        game.set(id);
    }

    public final String getGame() {
        return game.get();
    }
}
