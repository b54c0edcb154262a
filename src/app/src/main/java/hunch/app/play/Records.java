package hunch.app.play;

import hunch.app.store.History;
import hunch.core.guess.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** What has been played. A read that cannot be made fails with {@link UnreadableException}. */
public final class Records {
    private final Journal journal;
    private final Clock clock;

    Records(Journal journal, Clock clock) {
        this.journal = journal;
        this.clock = clock;
    }

    public CompletableFuture<DailyRecord> dailies() {
        return journal.ask(history -> DailyRecord.read(history, LocalDate.now(clock)));
    }

    /** Whether the player has a stored round against this host. */
    public CompletableFuture<Boolean> hasMet(Host host) {
        return journal.ask(history -> history.hasMet(host));
    }

    /** Checks every stored game behind the scenes, so that the statistics need not when they are first opened. */
    public void check() {
        journal.tellAndForget(History::prepareTotals);
    }

    public CompletableFuture<Void> erase() {
        return journal.tell(History::erase);
    }

    /** Also fails, with {@link UncheckedIOException}, if it cannot write. */
    public CompletableFuture<Void> writeCsv(Appendable out) {
        return journal.tell(history -> {
            try {
                HistoryCsv.write(history, out);
            } catch (IOException unwritable) {
                throw new UncheckedIOException(unwritable);
            }
        });
    }

    /** The CSV as the content of an export. It waits for the history, so do not write it on the writer's thread. */
    public Export.Content csv() {
        return out -> {
            try {
                writeCsv(out).join();
            } catch (CompletionException failed) {
                throw new IOException(failed.getCause());
            }
        };
    }
}
