package hunch.app.ui.screen.home;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;

/** A button for each of today's challenges. They stay when the results arrive, so none loses the focus. */
public final class TodayRow extends HBox {
    private final ObjectProperty<List<DailyCard>> cards = new SimpleObjectProperty<>(List.of());

    public TodayRow() {
        cards.subscribe(() -> {
            List<DailyCard> now = cards.get();
            Nodes.keepCount(getChildren(), now.size(), TodayButton::new);
            for (int index = 0; index < now.size(); index++) {
                ((TodayButton) getChildren().get(index)).cardProperty().set(now.get(index));
            }
        });
    }

    public ObjectProperty<List<DailyCard>> cardsProperty() {
        return cards;
    }

    public List<DailyCard> getCards() {
        return cards.get();
    }
}
