package hunch.app.ui.screen.lab;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.app.ui.mvvm.Field;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** An exhibit that is run: frames of type F are read as pictures of type P. */
public abstract class Experiment<F extends Snapshot<F>, P> implements LabTab {
    final ExperimentContext apparatus;
    final Messages messages;
    final Lottery lottery;
    final LottoMessages lotto;
    final SizeMessages sizes;
    final Odds odds;
    final ExperimentRunner<F> runner;
    private @Nullable ObservableValue<ExperimentResult<P>> reading;

    Experiment(ExperimentContext apparatus, ExperimentRunner<F> runner) {
        this.apparatus = apparatus;
        this.runner = runner;
        messages = apparatus.messages();
        lottery = apparatus.lottery();
        lotto = messages.about(lottery);
        sizes = lotto.sizes();
        odds = new Odds(lottery);
    }

    /** The frame before any draw, or nothing if a ticket was refused. */
    abstract Optional<F> begin();

    /** Takes the runs so far, the newest first. */
    abstract ExperimentResult<P> read(List<F> runs);

    /** What the reading depends on besides the runs. */
    List<Observable> options() {
        return List.of();
    }

    public final ExperimentResult<P> getReading() {
        return readingProperty().getValue();
    }

    public final ObservableValue<ExperimentResult<P>> readingProperty() {
        if (reading == null) {
            Stream<Observable> causes = Stream.concat(Stream.of(runner.runs(), runner.busy()), options().stream());
            reading = Bindings.createObjectBinding(
                    () -> read(runner.runs().getValue()), causes.toArray(Observable[]::new));
        }
        return reading;
    }

    /** The fields whose notes and refusals take the place of the finding. */
    List<Field> fields() {
        return List.of(apparatus.ticket().getEntry());
    }

    public final Field.Line getNote() {
        return fields().stream()
                .map(Field::getLine)
                .max(Comparator.comparing(line -> !line.getText().isEmpty()))
                .orElseThrow();
    }

    public final ObservableValue<Field.Line> noteProperty() {
        return Bindings.createObjectBinding(
                this::getNote, fields().stream().map(Field::lineProperty).toArray(Observable[]::new));
    }

    /** A lesson asks what will happen, so until it has run, what is expected would give the answer away. */
    final boolean awaitsPrediction() {
        return !isFree() && runner.runs().getValue().isEmpty();
    }

    public final boolean isFree() {
        return apparatus.free();
    }

    public final boolean isRunning() {
        return runner.busy().getValue();
    }

    public final ObservableValue<Boolean> runningProperty() {
        return runner.busy();
    }

    public final double getProgress() {
        return runner.progress().getValue();
    }

    public final ObservableValue<Double> progressProperty() {
        return runner.progress();
    }

    public final String getRunLabel() {
        return runLabelProperty().getValue();
    }

    public final ObservableValue<String> runLabelProperty() {
        return runner.busy().map(busy -> messages.text(busy ? "lab.stop" : "lab.run"));
    }

    public final void runOrStop() {
        if (isRunning()) {
            runner.stop();
        } else {
            begin().ifPresent(runner::start);
        }
    }
}
