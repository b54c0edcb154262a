package hunch.app.ui.screen.lab;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One tab of the lab, whose runs are frames of type F. It lasts as long as the lab, so its view is made only once. */
public abstract class Experiment<F extends RunFrame<F>> implements Templated {
    final ExperimentContext context;
    final Messages messages;
    private final ExperimentRunner<F> runner;
    private final ObjectProperty<ExperimentResult> result = new SimpleObjectProperty<>();

    Experiment(ExperimentContext context) {
        this.context = context;
        messages = context.messages();
        runner = new ExperimentRunner<>(context.pace(), context.tasks().get(), this::refresh);
    }

    /** The frame to play on from, or nothing if a ticket was refused. */
    abstract Optional<F> begin();

    abstract ExperimentResult describe();

    /** Forgets the runs, and fits itself to the lottery that is now chosen. */
    void reset() {
        runner.clear();
        refresh();
    }

    final void takeOverRuns(Experiment<F> before) {
        runner.takeOver(before.runner);
    }

    final void refreshOn(ObservableValue<?> option) {
        option.subscribe((was, now) -> refresh());
    }

    /** The newest first. */
    final List<F> runs() {
        return runner.runs();
    }

    final TicketViewModel ticket() {
        return context.tickets().get();
    }

    /** A new series of draws for the ticket, or nothing and a message if the ticket is not valid. */
    final Optional<Simulation> simulation() {
        return ticket().submit()
                .map(valid -> new Simulation(valid, context.seeds().getAsLong()));
    }

    final Lottery lottery() {
        return ticket().lottery();
    }

    final LottoMessages lotto() {
        return messages.about(lottery());
    }

    public final ExperimentResult getResult() {
        return result.get();
    }

    public final ObservableValue<ExperimentResult> resultProperty() {
        return result;
    }

    /** The ticket's field, whose note or refusal takes the place of the finding. */
    public final Field getEntry() {
        return ticket().getEntry();
    }

    public final boolean isRunning() {
        return runner.running().get();
    }

    public final ReadOnlyBooleanProperty runningProperty() {
        return runner.running();
    }

    public final double getProgress() {
        return runner.progress().get();
    }

    public final ReadOnlyDoubleProperty progressProperty() {
        return runner.progress();
    }

    public final String getRunLabel() {
        return runLabelProperty().getValue();
    }

    public final ObservableValue<String> runLabelProperty() {
        return runner.running().map(running -> messages.text(running ? "lab.stop" : "lab.run"));
    }

    public final void runOrStop() {
        if (isRunning()) {
            runner.stop();
        } else {
            begin().ifPresent(runner::start);
        }
    }

    private void refresh() {
        result.set(describe());
    }
}
