package hunch.app.ui.screen.home;

import hunch.app.ui.art.Face;
import hunch.app.ui.art.MedalView;
import hunch.app.ui.control.Nodes;
import hunch.core.coach.Medal;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** One of today's challenges: its host, and its medal once it has one. */
final class TodayButton extends CardButton<DailyCard> {
    private final Face face = new Face();
    private final StackPane picture = Nodes.styled(new StackPane(face), "daily-picture");
    private final Text name = Nodes.styled(new Text(), "daily-name");
    private final Text line = Nodes.styled(new Text(), "daily-line");

    TodayButton() {
        getStyleClass().add("daily");
        setGraphic(Nodes.styled(new VBox(picture, name, line), "daily-face"));
    }

    @Override
    void show(DailyCard card) {
        setId(card.id());
        face.setHost(card.host());
        face.setMood(card.mood());
        picture.getChildren().retainAll(face);
        if (card.medal() != Medal.NONE) {
            picture.getChildren().add(new MedalView(card.medal()));
        }
        name.setText(card.name());
        line.setText(card.line());
        setAccessibleText(card.spoken());
        setOnAction(event -> card.open().run());
    }
}
