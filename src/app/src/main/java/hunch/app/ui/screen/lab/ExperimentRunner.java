package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.LatestTask;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** Plays an experiment out a frame at a time, and keeps its last few runs. */
final class ExperimentRunner<F extends RunFrame<F>> {
    private static final int RUNS_KEPT = 4;

    private final Pace pace;
    private final LatestTask task;
    private final Runnable changed;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private List<F> runs = List.of();
    private List<F> earlier = List.of();
    private @Nullable F reached;

    /** {@code changed} is called whenever there is something new to show. */
    ExperimentRunner(Pace pace, LatestTask task, Runnable changed) {
        this.pace = pace;
        this.task = task;
        this.changed = changed;
    }

    /** The newest first. */
    List<F> runs() {
        return runs;
    }

    ReadOnlyBooleanProperty running() {
        return running;
    }

    ReadOnlyDoubleProperty progress() {
        return progress;
    }

    /** A first frame that has draws already carries on the newest run, and takes its place. */
    void start(F first) {
        earlier = runs.stream()
                .skip(first.progress() > 0 ? 1 : 0)
                .limit(RUNS_KEPT - 1)
                .toList();
        playOn(first);
    }

    void stop() {
        task.cancel();
        running.set(false);
        if (reached != null && reached.progress() > 0) {
            show(reached);
        }
    }

    void clear() {
        task.cancel();
        running.set(false);
        runs = List.of();
    }

    /** Has the other's runs, and plays on where it was running. */
    void takeOver(ExperimentRunner<F> other) {
        runs = other.runs;
        earlier = other.earlier;
        if (other.running.get() && other.reached != null) {
            playOn(other.reached);
        }
        changed.run();
    }

    private void playOn(F frame) {
        reached = frame;
        running.set(true);
        progress.set(frame.progress());
        task.await(CompletableFuture.supplyAsync(frame::next, pace.executor()), this::arrive, this::stop);
    }

    private void arrive(F frame) {
        if (frame.isLast()) {
            running.set(false);
        } else {
            playOn(frame);
        }
        if (frame.isLast() || !pace.reduced().getAsBoolean()) {
            show(frame);
        }
    }

    private void show(F frame) {
        runs = Stream.concat(Stream.of(frame), earlier.stream()).toList();
        changed.run();
    }
}
