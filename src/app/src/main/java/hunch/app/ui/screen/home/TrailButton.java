package hunch.app.ui.screen.home;

import hunch.app.ui.control.Nodes;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** The next step of the trail: its name, above a picture of the way so far. */
public final class TrailButton extends CardButton<TrailCard> {
    private final Text caption = Nodes.styled(new Text(), "trail-caption");
    private final Label title = Nodes.styled(new Label(), "trail-title");
    private final TrailPicture picture = new TrailPicture();

    public TrailButton() {
        getStyleClass().add("trail");
        VBox.setVgrow(picture, Priority.ALWAYS);
        setGraphic(Nodes.styled(new VBox(caption, title, picture), "trail-face"));
    }

    @Override
    void show(TrailCard card) {
        caption.setText(card.caption());
        title.setText(card.title());
        picture.show(card);
        setAccessibleText(card.caption() + " " + card.title());
    }
}
