package hunch.app.service.stats;

import hunch.app.model.Attempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.Feat;
import hunch.app.service.export.ExportTable;
import hunch.app.service.export.HistoryTable;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.History;
import hunch.core.guess.Host;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.io.function.Uncheck;

/** Small questions about the player's history, and erasing and exporting it. A read that cannot be made fails with {@link UnreadableException}. */
public final class Records {
    private final HistoryExecutor executor;
    private final Clock clock;

    public Records(HistoryExecutor executor, Clock clock) {
        this.executor = executor;
        this.clock = clock;
    }

    public CompletableFuture<DailyRecord> dailies() {
        return executor.ask(history -> DailyRecord.read(history, LocalDate.now(clock)));
    }

    /** The feats that this round, which has been saved, was the first to earn. */
    public CompletableFuture<List<Feat>> featsEarnedBy(Attempt saved) {
        return executor.ask(history -> feats(history).earnedBy(saved.token(), saved.origin(), saved.day()));
    }

    public CompletableFuture<List<Feat>> featsEarnedBy(DetectiveStart saved) {
        return executor.ask(history -> feats(history).earnedBy(saved.token(), saved.origin(), saved.day()));
    }

    private Feats feats(History history) {
        return new Feats(history, LocalDate.now(clock));
    }

    /** Whether the player has a stored round against this host. */
    public CompletableFuture<Boolean> hasMet(Host host) {
        return executor.ask(history -> history.rounds().hasMet(host));
    }

    /** In the background, finds the unreadable games ahead of the statistics, and makes the day's copy. */
    public void check() {
        executor.tellAndForget(History::prepareTotals);
        executor.tellAndForget(History::backUp);
    }

    /** Deletes the player's games, but for their first attempts at assignments. */
    public CompletableFuture<Void> erase() {
        return executor.tell(History::erase);
    }

    /** Whether the originals of damaged files lie in the folder, where erasing does not reach. */
    public CompletableFuture<Boolean> hasSetAsideFiles() {
        return executor.ask(History::hasSetAsideFiles);
    }

    public void deleteSetAsideFiles() {
        executor.tellAndForget(History::deleteSetAsideFiles);
    }

    /** Writing it waits for the history, so do not write it on the history's own thread. */
    public ExportTable table() {
        return rows -> {
            try {
                executor.tell(history -> Uncheck.accept(new HistoryTable(history)::forEachRow, rows))
                        .join();
            } catch (CompletionException failed) {
                if (failed.getCause() instanceof UncheckedIOException unwritable) {
                    throw unwritable.getCause();
                }
                throw failed;
            }
        };
    }
}
