package hunch.app.ui.screen.learn;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Scale;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The balls of a {@link PairsBoardModel}, to click. */
public final class BallButtons extends HBox {

    private final ObjectProperty<PairsBoardModel.@Nullable State> state = new SimpleObjectProperty<>();

    public BallButtons() {
        Nodes.styled(this, "ball-buttons", "every-click");
        Nodes.whenSet(state, this::show);
    }

    public ObjectProperty<PairsBoardModel.@Nullable State> stateProperty() {
        return state;
    }

    public PairsBoardModel.@Nullable State getState() {
        return state.get();
    }

    private void show(PairsBoardModel.State now) {
        Scale.Numbers numbers = now.task().numbers();
        Nodes.keepCount(getChildren(), numbers.size(), Button::new);
        for (int index = 0; index < numbers.size(); index++) {
            int number = numbers.from() + index;
            var button = (Button) getChildren().get(index);
            button.getStyleClass().clear();
            DrawList.ball(button, number);
            button.setId("ball-" + number);
            button.setOnAction(pressed -> now.picks().accept(number));
            Nodes.setState(button, "held", now.task().held().equals(OptionalInt.of(number)));
            Nodes.setState(button, "ringed", now.isRinged(number));
        }
    }
}
