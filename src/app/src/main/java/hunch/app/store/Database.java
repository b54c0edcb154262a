package hunch.app.store;

import hunch.app.model.StorageProblem;
import hunch.app.model.UnreadableException;
import hunch.core.guess.Scale;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The SQLite file and its faults. Each job opens its own connection, so another copy of Hunch may come between. A
 * change that cannot be written is kept and tried again, and until then reads see it in a copy in memory.
 */
final class Database {
    /** A question for an open database. It may be asked more than once. */
    interface Query<T> {
        T ask(Sql sql) throws SQLException;
    }

    /** A change to an open database. It may be made and rolled back any number of times. */
    interface Change {
        void make(Sql sql) throws SQLException;
    }

    private static final Executor SOON = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);
    private static final int LAST_PATIENCE = 3;

    private final DataFolder folder;
    private final Path file;
    private final Duration patience;
    private final List<Change> unwritten = new ArrayList<>();
    private final Map<RoundReader.ScaleKey, SoftReference<Scale>> scales = new HashMap<>();
    private @Nullable Fault fault;
    private @Nullable List<String> unreadable;
    private boolean checked;
    private boolean counted;
    private boolean retrying;

    /** The patience is for a lock that another program holds. */
    Database(DataFolder folder, Duration patience) {
        this.folder = folder;
        this.file = folder.resolve("history.db");
        this.patience = patience;
        // The driver unpacks its library into a temporary folder, which a locked-down machine may not have.
        if (!new File(System.getProperty("java.io.tmpdir")).canWrite()) {
            System.setProperty("org.sqlite.tmpdir", String.valueOf(file.getParent()));
        }
    }

    /** Leaves out the rows that the reader refuses. Throws {@link UnreadableException} after a fault. */
    <T> List<T> select(String sql, Collection<Object> values, Sql.RowReader<T> reader) {
        return read(open -> open.select(sql, values, reader));
    }

    /** Finds nothing if there is no history yet. Throws {@link UnreadableException} after a fault. */
    synchronized <T> List<T> read(Query<List<T>> query) {
        if (unwritten.isEmpty() && isAbsent()) {
            return List.of();
        }
        Query<List<T>> counting = sql -> countingSkipped(sql, query);
        try {
            return onFile(counting, patienceNow());
        } catch (SQLException | IOException failed) {
            take(failed);
        }
        try {
            return onCopy(counting);
        } catch (SQLException | IOException failed) {
            folder.report(new StorageProblem(StorageProblem.Kind.UNREADABLE, file));
            throw new UnreadableException(failed);
        }
    }

    /**
     * The tokens of the games that cannot be read, as SQL literals. Only a replay of them all can tell, so the answer is kept. Throws
     * {@link UnreadableException} after a fault.
     */
    synchronized List<String> unreadableTokens() {
        if (unreadable == null) {
            unreadable = read(this::findUnreadable);
        }
        return unreadable;
    }

    void reportSkipped(int rows) {
        folder.report(new StorageProblem(StorageProblem.Kind.SKIPPED, file, rows));
    }

    void reportPlayerRemoved() {
        folder.reportNotSaving();
    }

    /** As {@link #write}, for what the user deletes on purpose. */
    void delete(Change change) {
        write(change);
    }

    /** For use within a query. */
    RoundReader roundReader(Sql sql) {
        return new RoundReader(sql, scales);
    }

    /** Makes all of the change or none. A fault is reported, not thrown. */
    synchronized void write(Change change) {
        unwritten.add(change);
        flush(patienceNow());
    }

    /** Throws {@link UnreadableException} unless reads show the file itself. */
    synchronized void requireReadable() {
        read(sql -> List.of());
        if (fault == Fault.NEWER) {
            throw new UnreadableException(null);
        }
    }

    /** Makes a last and longer try at what is unwritten. */
    synchronized void close() {
        flush(fault == Fault.LOCK ? patience.multipliedBy(LAST_PATIENCE) : patience);
        if (!unwritten.isEmpty() && fault == Fault.LOCK) {
            folder.reportNotSaving();
        }
        unwritten.clear();
    }

    private void flush(Duration wait) {
        try {
            if (!unwritten.isEmpty()) {
                onFile(sql -> true, wait);
            }
        } catch (SQLException | IOException failed) {
            take(failed);
        }
    }

    private synchronized void retry() {
        retrying = false;
        flush(Duration.ZERO);
    }

    // Once a lock is holding up a change, waiting for it at every guess would only make the game crawl.
    private Duration patienceNow() {
        return retrying ? Duration.ZERO : patience;
    }

    private void take(Exception failed) {
        fault = Fault.of(failed);
        if (fault == Fault.NEWER) {
            folder.report(new StorageProblem(StorageProblem.Kind.NEWER, file));
        } else if (fault == Fault.LOCK && !unwritten.isEmpty()) {
            folder.report(new StorageProblem(StorageProblem.Kind.LOCKED, file));
            if (!retrying) {
                retrying = true;
                SOON.execute(this::retry);
            }
        } else if (!unwritten.isEmpty()) {
            folder.reportNotSaving();
        }
    }

    private <T> T onFile(Query<T> query, Duration wait) throws SQLException, IOException {
        folder.create();
        try {
            return transact(query, wait);
        } catch (SQLException failed) {
            if (Fault.of(failed) != Fault.DAMAGE) {
                throw failed;
            }
            Salvage.repair(folder, file);
            return transact(query, wait);
        }
    }

    private <T> T transact(Query<T> query, Duration wait) throws SQLException {
        try (Sql sql = Sql.open(file, wait)) {
            // A reader that turns into a writer halfway is refused at once, without waiting its turn.
            boolean writes = !unwritten.isEmpty() || Schema.version(sql) < Schema.VERSION;
            sql.execute("PRAGMA secure_delete = ON; " + (writes ? "BEGIN IMMEDIATE" : "BEGIN"));
            makeCurrent(sql);
            T answer = changeAndAsk(sql, query);
            sql.execute("COMMIT");
            unwritten.clear();
            fault = null;
            return answer;
        }
    }

    private void makeCurrent(Sql sql) throws SQLException {
        long version = Schema.version(sql);
        if (version > Schema.VERSION) {
            throw new SQLFeatureNotSupportedException("Format " + version);
        }
        if (!checked && !Schema.isSound(sql)) {
            throw new SQLDataException("The check failed");
        }
        checked = true;
        if (version < Schema.VERSION) {
            Schema.upgrade(sql);
        }
    }

    private <T> T onCopy(Query<T> query) throws SQLException, IOException {
        try (Sql copy = Sql.inMemory()) {
            if (fault == Fault.NEWER || isAbsent()) {
                Schema.upgrade(copy);
            } else if (Salvage.isSound(file)) {
                Salvage.copy(file, copy);
            } else {
                throw new SQLDataException("What is left of it would pass for the whole");
            }
            return changeAndAsk(copy, query);
        }
    }

    private <T> T changeAndAsk(Sql sql, Query<T> query) throws SQLException {
        for (Change change : List.copyOf(unwritten)) {
            try {
                change.make(sql);
            } catch (SQLException | RuntimeException failed) {
                // One that can never be made must not hold up those behind it.
                if (Fault.of(failed) == Fault.REFUSED) {
                    unwritten.remove(change);
                    folder.reportNotSaving();
                }
                throw failed;
            }
        }
        return query.ask(sql);
    }

    // The first bad row that turns up has them all counted, so that one notice says it all.
    private <T> T countingSkipped(Sql sql, Query<T> query) throws SQLException {
        int before = sql.skipped();
        T answer = query.ask(sql);
        if (!counted && sql.skipped() > before) {
            counted = true;
            unreadable = findUnreadable(sql);
            reportSkipped(Math.max(1, unreadable.size()));
        }
        return answer;
    }

    private List<String> findUnreadable(Sql sql) throws SQLException {
        var tokens = new ArrayList<String>();
        for (Table table : Tables.GAMES) {
            tokens.addAll(table.unreadableTokens(sql));
        }
        return tokens;
    }

    private boolean isAbsent() {
        return Files.notExists(file) || !folder.exists();
    }
}
