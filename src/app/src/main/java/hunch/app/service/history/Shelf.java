package hunch.app.service.history;

import hunch.app.store.History;
import hunch.app.store.ShelfTable;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Text by key, for lessons, lists and assignments. A read sees every change that was asked for before it. */
public final class Shelf {
    private final HistoryExecutor executor;
    private final Function<History, ShelfTable> table;

    public Shelf(HistoryExecutor executor, Function<History, ShelfTable> table) {
        this.executor = executor;
        this.table = table;
    }

    /** All whose key starts so, under the whole key and in its order. Fails with {@link UnreadableException}. */
    public CompletableFuture<Map<String, String>> read(String prefix) {
        return executor.ask(table.andThen(shelf -> shelf.read(prefix)));
    }

    public void put(String key, String text) {
        executor.tellAndForget(history -> table.apply(history).put(key, text));
    }

    public void remove(String key) {
        executor.tellAndForget(history -> table.apply(history).remove(key));
    }
}
