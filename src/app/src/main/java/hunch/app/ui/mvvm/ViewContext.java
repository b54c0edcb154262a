package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.model.UnreadableException;
import hunch.app.ui.route.Navigator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What every view-model needs, whatever it shows: words, a way to go elsewhere, and the UI thread. */
public record ViewContext(Messages messages, Navigator navigator, Executor ui) {
    /** Acts on the UI thread, if that is still wanted by then. A failure is thrown there, not swallowed. */
    @SuppressWarnings("FutureReturnValueIgnored") // The join below throws what it would hold.
    public <T> void whenDone(CompletableFuture<T> work, BooleanSupplier stillWanted, Consumer<T> action) {
        work.whenComplete((result, failure) -> ui.execute(() -> {
            // A history that cannot be read has already said so in a notice.
            if (stillWanted.getAsBoolean() && !(failure != null && failure.getCause() instanceof UnreadableException)) {
                action.accept(work.join());
            }
        }));
    }
}
