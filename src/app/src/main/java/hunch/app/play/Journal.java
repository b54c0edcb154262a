package hunch.app.play;

import hunch.app.store.History;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;

/** The history behind one thread: jobs run in the order given, and never on the caller's time. */
public final class Journal {
    private final History history;
    private final Executor thread;

    public Journal(History history, Executor thread) {
        this.history = history;
        this.thread = thread;
    }

    public <T> CompletableFuture<T> ask(Function<History, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(history), thread);
    }

    public CompletableFuture<Void> tell(Consumer<History> change) {
        return CompletableFuture.runAsync(() -> change.accept(history), thread);
    }

    public void tellAndForget(Consumer<History> change) {
        thread.execute(() -> change.accept(history));
    }
}
