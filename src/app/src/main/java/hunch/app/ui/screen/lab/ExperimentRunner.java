package hunch.app.ui.screen.lab;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Plays an experiment out a frame at a time, and keeps its last few runs. */
final class ExperimentRunner<F extends Snapshot<F>> {
    static final int RUNS_KEPT = 4;

    private final ExperimentContext apparatus;
    private final ObjectProperty<List<F>> runs = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<F>> running = new SimpleObjectProperty<>(Optional.empty());
    // Not a mapping, which would have everything that depends on it worked out again at each frame.
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private List<F> earlier = List.of();

    ExperimentRunner(ExperimentContext apparatus) {
        this.apparatus = apparatus;
        running.subscribe(frame -> busy.set(frame.isPresent()));
    }

    /** The newest first. */
    ObservableValue<List<F>> runs() {
        return runs;
    }

    ObservableValue<Boolean> busy() {
        return busy;
    }

    ObservableValue<Double> progress() {
        return running.map(frame -> frame.map(Snapshot::progress).orElse(0.0));
    }

    void start(F first) {
        earlier = runs.get().stream().limit(RUNS_KEPT - 1).toList();
        playOn(first);
    }

    void stop() {
        Optional<F> reached = running.get();
        running.set(Optional.empty());
        reached.filter(frame -> frame.progress() > 0).ifPresent(this::show);
    }

    @SuppressWarnings("ReferenceEquality") // An equal frame of a later run is not this one.
    private void playOn(F frame) {
        running.set(Optional.of(frame));
        BooleanSupplier wanted =
                () -> apparatus.open().getAsBoolean() && running.get().orElse(null) == frame;
        Pace pace = apparatus.pace();
        apparatus.context().whenDone(CompletableFuture.supplyAsync(frame::next, pace.executor()), wanted, next -> {
            if (next.isLast() || !pace.reduced().getAsBoolean()) {
                show(next);
            }
            if (next.isLast()) {
                running.set(Optional.empty());
            } else {
                playOn(next);
            }
        });
    }

    private void show(F frame) {
        runs.set(Stream.concat(Stream.of(frame), earlier.stream()).toList());
    }
}
