package hunch.app.ui.screen.lotto;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** The view-model of a {@link DrawMachine}. */
public interface DrawModel {
    Lottery lottery();

    /** The machine plays each draw that appears here, and is reset while there is none. */
    ObservableValue<Optional<Draw>> draw();

    /** Counts the requests to see the rest of a draw at once. */
    ObservableValue<Number> skips();

    /** Whether the ball at this place gets a tick. */
    default boolean isMatch(Draw drawn, int place) {
        return drawn.isMatch(place);
    }

    /** One more ball has come to rest. */
    void ballLanded();
}
