package hunch.app.ui.screen.learn;

import hunch.app.ui.chart.ChartView;
import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A chart that takes a prediction by a click, and whose bars grow once the predictions are in. */
public final class PredictionChart extends StackPane {

    private static final double RUN_MILLIS = 1200;

    private final ObjectProperty<PredictionBoardModel.@Nullable State> state = new SimpleObjectProperty<>();
    private final ChartView view = new ChartView();

    public PredictionChart() {
        Nodes.styled(this, "prediction-chart");
        getChildren().add(view);
        Nodes.whenSet(state, this::show);
        view.setOnMouseMoved(moved ->
                ifGoing(now -> view.setChart(now.chart(0, OptionalInt.of(now.rounded(view.valueAt(moved.getY())))))));
        view.setOnMouseExited(exited -> ifGoing(this::show));
        view.setOnMouseClicked(click -> ifGoing(now -> now.picks().accept(now.rounded(view.valueAt(click.getY())))));
    }

    public ObjectProperty<PredictionBoardModel.@Nullable State> stateProperty() {
        return state;
    }

    public PredictionBoardModel.@Nullable State getState() {
        return state.get();
    }

    private void ifGoing(Consumer<PredictionBoardModel.State> action) {
        Optional.ofNullable(getState())
                .filter(PredictionBoardModel.State::going)
                .ifPresent(action);
    }

    private void show(PredictionBoardModel.State now) {
        Nodes.setState(this, "going", now.going());
        view.setChart(now.chart(0, OptionalInt.empty()));
        if (now.hasRun()) {
            Motion.of(this).play(0, RUN_MILLIS, grown -> {
                if (now.equals(getState())) {
                    view.setChart(now.chart(grown, OptionalInt.empty()));
                }
            });
        }
    }
}
