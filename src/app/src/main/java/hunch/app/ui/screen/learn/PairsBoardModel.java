package hunch.app.ui.screen.learn;

import hunch.app.service.learn.PairsTask;
import hunch.app.service.learn.Task;
import hunch.app.ui.mvvm.Templated;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A {@link PairsTask}: the balls to click, and the pairs that have been built. */
public final class PairsBoardModel implements Templated {

    /** What is on show. */
    public record State(PairsTask task, boolean hinted, IntConsumer picks) {

        public List<DrawList.Item> getPairs() {
            DrawList.Look look = task.outcome() == Task.Outcome.SOLVED ? DrawList.Look.COUNTED : DrawList.Look.PLAIN;
            return Stream.of(
                            items(task.built(), look),
                            items(task.wrong(), DrawList.Look.WRONG),
                            items(task.leftOut(), DrawList.Look.MISSING))
                    .flatMap(items -> items)
                    .toList();
        }

        public boolean isDoneRinged() {
            return isRinged(PairsTask.THAT_IS_ALL);
        }

        boolean isRinged(int pick) {
            return hinted && task.hint() == pick;
        }

        private static Stream<DrawList.Item> items(List<List<Integer>> pairs, DrawList.Look look) {
            return pairs.stream().map(pair -> new DrawList.Item(pair, look));
        }
    }

    private final IntConsumer picks;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>();

    PairsBoardModel(IntConsumer picks) {
        this.picks = picks;
    }

    @Override
    public String template() {
        return "learn/pairs-board";
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public State getState() {
        return state.get();
    }

    public void finish() {
        picks.accept(PairsTask.THAT_IS_ALL);
    }

    PairsBoardModel show(PairsTask task, boolean hinted) {
        state.set(new State(task, hinted, picks));
        return this;
    }
}
