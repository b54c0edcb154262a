package hunch.app.service.lists;

import hunch.app.model.OwnWordList;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.OwnListRepository;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The current player's own word list. A history that cannot be read has none. */
public final class OwnWords {
    private final HistoryExecutor executor;
    // Used on the history's thread only.
    private @Nullable OwnWordList lastUsed;

    public OwnWords(HistoryExecutor executor) {
        this.executor = executor;
    }

    public CompletableFuture<Optional<OwnWordList>> current() {
        return executor.askOr(
                history -> {
                    Optional<OwnWordList> own = new OwnListRepository(history).words(lastUsed);
                    lastUsed = own.orElse(null);
                    return own;
                },
                Optional.empty());
    }

    /** With no list, Word goes back to the built-in words. */
    public void keep(@Nullable OwnWordList own) {
        executor.tellAndForget(history -> {
            lastUsed = own;
            var lists = new OwnListRepository(history);
            if (own == null) {
                lists.forgetWords();
            } else {
                lists.keep(own);
            }
        });
    }

    /** The secrets that the player has had from an own list, oldest first. */
    public CompletableFuture<List<Integer>> secretsMet(WordScale scale) {
        return executor.askOr(history -> new OwnListRepository(history).secretsMet(scale), List.of());
    }
}
