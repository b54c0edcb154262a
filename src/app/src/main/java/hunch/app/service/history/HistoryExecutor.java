package hunch.app.service.history;

import hunch.app.model.UnreadableException;
import hunch.app.store.History;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs jobs on the current player's history, on one thread and in the order given. */
public final class HistoryExecutor {
    private final Executor thread;
    private History history;

    public HistoryExecutor(History history, Executor thread) {
        this.history = history;
        this.thread = thread;
    }

    public <T> CompletableFuture<T> ask(Function<History, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(history), thread);
    }

    /** As {@link #ask}, for what play can do without: a history that cannot be read, which is reported, gives the fallback. */
    public <T> CompletableFuture<T> askOr(Function<History, T> question, T fallback) {
        return ask(question).exceptionally(UnreadableException.orElse(fallback));
    }

    public CompletableFuture<Void> tell(Consumer<History> change) {
        return CompletableFuture.runAsync(() -> change.accept(history), thread);
    }

    public void tellAndForget(Consumer<History> change) {
        thread.execute(() -> change.accept(history));
    }

    /** Call it from a job, so that the jobs before it stay with the player that they were meant for. */
    public void switchTo(long player) {
        history = history.of(player);
    }

    /** An executor that stays with the player of this moment. */
    public HistoryExecutor pinned() {
        var pinned = new HistoryExecutor(history, thread);
        tellAndForget(current -> pinned.history = current);
        return pinned;
    }
}
