package hunch.app.ui.screen.home;

import hunch.app.ui.art.GameArt;
import hunch.app.ui.control.Nodes;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** A game on Home: its picture, above or beside its name and one line. */
public final class GameButton extends CardButton<GameCard> {
    private final Text name = Nodes.styled(new Text(), "card-name");
    private final Label line = Nodes.styled(new Label(), "card-line");
    private String game = "";

    public String getGame() {
        return game;
    }

    /** Takes the game's id, as {@link GameArt} does. An upright picture stands beside the words, on a small card. */
    public void setGame(String id) {
        game = id;
        var art = new GameArt(id);
        boolean small = art.isUpright();
        getStyleClass().add(small ? "small-game" : "large-game");
        VBox words = Nodes.styled(new VBox(name, line), "card-words");
        Pane face = small ? new HBox(art, words) : new VBox(art, words);
        VBox.setVgrow(art, Priority.ALWAYS);
        HBox.setHgrow(words, Priority.ALWAYS);
        setGraphic(face);
    }

    @Override
    void show(GameCard card) {
        name.setText(card.name());
        line.setText(card.line());
        Nodes.setState(line, "waiting", card.waiting());
        setAccessibleText(card.name() + ". " + card.line());
    }
}
