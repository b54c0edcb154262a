package hunch.app.ui.screen.learn;

import hunch.app.messages.LessonMessages;
import hunch.app.messages.Messages;
import hunch.app.service.learn.PredictionTask;
import hunch.app.service.learn.Task;
import hunch.app.ui.chart.Axis;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.Templated;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A {@link PredictionTask}: the draws that can come, and the chart on which predictions are placed. */
public final class PredictionBoardModel implements Templated {

    /** What is on show. */
    public record State(Messages messages, PredictionTask task, boolean hinted, boolean going, IntConsumer picks) {

        /** The ways to the bar in question are marked with the hint and at the end. */
        public List<DrawList.Item> getDraws() {
            List<List<Integer>> marked =
                    hinted || hasRun() ? task.bars().get(task.current()).ways() : List.of();
            return task.possible().stream()
                    .map(draw -> new DrawList.Item(
                            draw, marked.contains(draw) ? DrawList.Look.COUNTED : DrawList.Look.PLAIN))
                    .toList();
        }

        boolean hasRun() {
            return task.outcome() != Task.Outcome.GOING;
        }

        /** The prediction nearest to a value on the chart's axis. */
        int rounded(double value) {
            return (int) Math.round(value / PredictionTask.STEP) * PredictionTask.STEP;
        }

        /**
         * The chart, with a marker for each prediction.
         *
         * @param grown how much of the run to show, from 0 to 1
         * @param aimed the prediction under the pointer
         */
        Chart chart(double grown, OptionalInt aimed) {
            var markers = new HashMap<Integer, Double>();
            for (int index = 0; index < task.placed().size(); index++) {
                markers.put(task.asked().get(index), task.placed().get(index).doubleValue());
            }
            OptionalInt next = aimed.isEmpty() && hinted ? OptionalInt.of(task.hint()) : aimed;
            next.ifPresent(count -> markers.put(task.current(), (double) count));
            List<ChartBar> bars = IntStream.range(0, task.bars().size())
                    .mapToObj(index -> bar(index, grown))
                    .toList();
            List<Axis.Tick> ticks = IntStream.iterate(
                            0, at -> at <= task.runLength(), at -> at + 2 * PredictionTask.STEP)
                    .mapToObj(at -> new Axis.Tick(at, messages.number(at)))
                    .toList();
            Double line = markers.get(task.current());
            return Chart.ofBars(bars, Axis.of(task.runLength(), ticks))
                    .withMarkers(markers)
                    .withCaption(line == null ? messages.text("learn.placeLine") : messages.text("learn.line", line));
        }

        private ChartBar bar(int index, double grown) {
            PredictionTask.Bar bar = task.bars().get(index);
            String name = new LessonMessages(messages).say(bar.label());
            int count = hasRun() ? (int) Math.round(grown * bar.count()) : 0;
            String figure = hasRun() ? messages.number(count) : index == task.current() ? "?" : "";
            return new ChartBar(name, count, figure, ChartBar.Tone.PLAIN);
        }
    }

    private final Messages messages;
    private final IntConsumer picks;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>();

    PredictionBoardModel(Messages messages, IntConsumer picks) {
        this.messages = messages;
        this.picks = picks;
    }

    @Override
    public String template() {
        return "learn/prediction-board";
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public State getState() {
        return state.get();
    }

    PredictionBoardModel show(PredictionTask task, boolean hinted, boolean going) {
        state.set(new State(messages, task, hinted, going, picks));
        return this;
    }
}
