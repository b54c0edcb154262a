package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.ui.route.Navigator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What every view-model needs: the messages, the navigator and the UI thread. */
public record ViewContext(Messages messages, Navigator navigator, Executor ui) {
    public LatestTask newTask() {
        return new LatestTask(ui);
    }

    public <T> void whenDone(CompletableFuture<T> work, BooleanSupplier stillWanted, Consumer<T> action) {
        new LatestTask(ui, stillWanted).await(work, action);
    }
}
