package hunch.app.ui.mvvm;

import hunch.app.model.UnreadableException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Awaits background work, and hands only the answer to the latest request to the UI thread. A failure is always thrown
 * on that thread, whose handler logs it, even if nobody wants the answer any more.
 */
public final class LatestTask {
    private final Executor ui;
    private final BooleanSupplier open;
    private @Nullable Object request;

    public LatestTask(Executor ui) {
        this(ui, () -> true);
    }

    LatestTask(Executor ui, BooleanSupplier open) {
        this.ui = ui;
        this.open = open;
    }

    public <T> void await(CompletableFuture<T> work, Consumer<? super T> onSuccess) {
        await(work, onSuccess, () -> {});
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles the failure.
    public <T> void await(CompletableFuture<T> work, Consumer<? super T> onSuccess, Runnable onFailure) {
        var mine = new Object();
        request = mine;
        work.whenComplete((answer, failure) -> ui.execute(() -> {
            if (mine.equals(request) && open.getAsBoolean()) {
                request = null;
                if (failure == null) {
                    onSuccess.accept(answer);
                } else {
                    onFailure.run();
                }
            }
            if (failure != null && !isReported(failure)) {
                throw new CompletionException(failure);
            }
        }));
    }

    public boolean isRunning() {
        return request != null;
    }

    /** The work goes on, but its answer is dropped. */
    public void cancel() {
        request = null;
    }

    // A history that cannot be read has already said so in a notice.
    private static boolean isReported(Throwable failure) {
        return failure instanceof UnreadableException || failure.getCause() instanceof UnreadableException;
    }
}
