package hunch.app.store;

import hunch.app.model.StorageProblem;
import hunch.app.model.UnreadableException;
import hunch.core.guess.Scale;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
import java.util.Optional;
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

    private static final Executor IN_A_SECOND = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);
    private static final int CLOSING_TIMEOUT_FACTOR = 3;

    private final DataFolder folder;
    private final Path file;
    private final Backup backup;
    private final UnreadableGames unreadable;
    private final Duration lockTimeout;
    private final List<Change> unwritten = new ArrayList<>();
    private final Map<RoundReader.ScaleKey, SoftReference<Scale>> scales = new HashMap<>();
    private @Nullable SqlFault fault;
    private boolean checked;
    private boolean retrying;
    private boolean changed;
    private boolean deleting;

    Database(DataFolder folder, Duration lockTimeout) {
        this.folder = folder;
        this.file = folder.resolve("history.db");
        this.backup = new Backup(folder, file);
        this.unreadable = new UnreadableGames(folder, file);
        this.lockTimeout = lockTimeout;
        // The driver unpacks its library into a temporary folder, which a locked-down machine may not have.
        if (!new File(System.getProperty("java.io.tmpdir")).canWrite()) {
            System.setProperty("org.sqlite.tmpdir", String.valueOf(file.getParent()));
        }
    }

    /** Leaves out the rows that the reader refuses. Throws {@link UnreadableException} after a fault. */
    <T> List<T> select(String sql, Collection<Object> values, Sql.RowReader<T> reader) {
        return read(open -> open.select(sql, values, reader));
    }

    /** As {@link #select}, for the first row. */
    <T> Optional<T> first(String sql, Collection<Object> values, Sql.RowReader<T> reader) {
        return select(sql, values, reader).stream().findFirst();
    }

    /** Finds nothing if there is no history yet. Throws {@link UnreadableException} after a fault. */
    synchronized <T> List<T> read(Query<List<T>> query) {
        if (unwritten.isEmpty() && isNew()) {
            return List.of();
        }
        Query<List<T>> counting = sql -> unreadable.watch(sql, query);
        try {
            return onFile(counting, currentLockTimeout());
        } catch (SQLException | IOException failed) {
            handle(failed);
        }
        try {
            return inMemory(counting);
        } catch (SQLException failed) {
            if (isGone()) {
                folder.reportNotSaving();
            } else {
                folder.report(new StorageProblem(StorageProblem.Kind.UNREADABLE, file));
            }
            throw new UnreadableException(failed);
        }
    }

    /** The games that cannot be read. Throws {@link UnreadableException} after a fault. */
    synchronized List<String> unreadableTokens() {
        return unreadable.tokens(this);
    }

    void reportSkipped(int rows) {
        unreadable.report(rows);
    }

    void reportRemoved(long player) {
        folder.report(new StorageProblem(StorageProblem.Kind.PLAYER_REMOVED, file, 0, String.valueOf(player)));
    }

    DataFolder folder() {
        return folder;
    }

    /** For use within a query. */
    RoundReader roundReader(Sql sql) {
        return new RoundReader(sql, scales);
    }

    /** Makes all of the change or none. A fault is reported, not thrown. */
    synchronized void write(Change change) {
        unwritten.add(change);
        flush(currentLockTimeout());
    }

    /** As {@link #write}, for what the user deletes on purpose. It goes from the copy too. */
    synchronized void delete(Change change) {
        deleting = true;
        write(change);
    }

    /** Whether every change so far is in the file. */
    synchronized boolean isWritten() {
        return unwritten.isEmpty() && fault == null;
    }

    /** Renews the copy, unless it has been made today. */
    synchronized void backUp() {
        if (checked && isWritten() && !backup.isFromToday()) {
            backup.renew();
        }
    }

    /** Throws {@link UnreadableException} unless reads show the file itself. */
    synchronized void requireReadable() {
        read(sql -> List.of());
        if (fault == SqlFault.NEWER) {
            throw new UnreadableException(null);
        }
    }

    /** Makes a last and longer try at what is unwritten. */
    synchronized void close() {
        flush(fault == SqlFault.LOCK ? lockTimeout.multipliedBy(CLOSING_TIMEOUT_FACTOR) : lockTimeout);
        if (!unwritten.isEmpty() && fault == SqlFault.LOCK) {
            folder.reportNotSaving();
        }
        if (changed && isWritten() && (backup.isSmall() || !backup.isFromToday())) {
            backup.renew();
        }
        changed = false;
        unwritten.clear();
    }

    private void flush(Duration wait) {
        try {
            if (!unwritten.isEmpty()) {
                onFile(sql -> true, wait);
            }
        } catch (SQLException | IOException failed) {
            handle(failed);
        }
    }

    private synchronized void retry() {
        retrying = false;
        flush(Duration.ZERO);
    }

    // Once a lock is holding up a change, waiting for it at every guess would only make the game crawl.
    private Duration currentLockTimeout() {
        return retrying ? Duration.ZERO : lockTimeout;
    }

    private void handle(Exception failed) {
        fault = SqlFault.of(failed);
        if (fault == SqlFault.REFUSED) {
            // Most likely a bug, so it goes to the log as well.
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failed);
        }
        if (fault == SqlFault.NEWER) {
            folder.report(new StorageProblem(StorageProblem.Kind.NEWER, file));
        } else if (fault == SqlFault.LOCK && !unwritten.isEmpty()) {
            folder.report(new StorageProblem(StorageProblem.Kind.LOCKED, file));
            if (!retrying) {
                retrying = true;
                IN_A_SECOND.execute(this::retry);
            }
        } else if (!unwritten.isEmpty()) {
            folder.reportNotSaving();
        }
    }

    private <T> T onFile(Query<T> query, Duration wait) throws SQLException, IOException {
        folder.create();
        var repair = new Repair(folder, file, backup);
        if (isGone()) {
            throw new NoSuchFileException(file.toString());
        }
        if (Files.notExists(file)) {
            repair.run();
        }
        T answer;
        try {
            answer = transact(query, wait);
        } catch (SQLException failed) {
            if (SqlFault.of(failed) != SqlFault.DAMAGE) {
                throw failed;
            }
            repair.run();
            unreadable.forget();
            changed = true;
            answer = transact(query, wait);
        }
        if (deleting) {
            deleting = false;
            backup.renew();
        }
        return answer;
    }

    private <T> T transact(Query<T> query, Duration wait) throws SQLException, IOException {
        try (Sql sql = Sql.open(file, wait)) {
            // A reader that turns into a writer halfway is refused at once, without waiting its turn.
            boolean writes = !unwritten.isEmpty() || Schema.version(sql) < Schema.VERSION;
            // Only with EXTRA does a commit, which deletes the journal, outlast a power cut.
            sql.execute("PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA");
            sql.execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
            makeCurrent(sql);
            T answer = changeAndAsk(sql, query);
            // Before the commit, so that no kill can leave a copy of what is deleted.
            if (deleting) {
                backup.delete();
            }
            sql.execute("COMMIT");
            changed |= writes;
            unwritten.clear();
            fault = null;
            return answer;
        }
    }

    private void makeCurrent(Sql sql) throws SQLException {
        if (Schema.isNewer(sql)) {
            throw new SQLFeatureNotSupportedException("Format " + Schema.version(sql));
        }
        boolean current = Schema.version(sql) == Schema.VERSION;
        if (!(checked && current) && !Schema.isSound(sql)) {
            throw new SQLDataException("The check failed");
        }
        checked = true;
        if (!current) {
            Schema.upgrade(sql);
        }
    }

    private <T> T inMemory(Query<T> query) throws SQLException {
        try (Sql copy = Sql.inMemory()) {
            if (fault == SqlFault.NEWER || isNew()) {
                Schema.upgrade(copy);
            } else if (Repair.isSound(file)) {
                try (Sql source = Sql.readOnly(file)) {
                    source.execute("BEGIN");
                    Salvage.copySound(source, copy);
                }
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
                if (SqlFault.of(failed) == SqlFault.REFUSED) {
                    unwritten.remove(change);
                    folder.reportNotSaving();
                }
                throw failed;
            }
        }
        return query.ask(sql);
    }

    private boolean isNew() {
        return hasNoFile() && !isGone();
    }

    // Whatever stands in its place now, a new history there would split the results between two.
    private boolean isGone() {
        return folder.isGone() || (checked && hasNoFile());
    }

    private boolean hasNoFile() {
        return !folder.exists() || (Files.notExists(file) && !backup.exists());
    }
}
