package hunch.app.store;

import hunch.app.model.BadFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Reads and writes the SQLite files that travel between machines. One that arrives may have been made to do harm. */
final class OutsideFile {
    /** Reads a file that has passed the checks. It fails at the deadline, as should any database that it fills. */
    interface Contents<T> {
        T read(Sql file, long deadline) throws SQLException, BadFileException;
    }

    private static final long MEGABYTE = 1024 * 1024;
    private static final long MAX_BYTES = 100 * MEGABYTE;
    private static final Duration TIME = Duration.ofSeconds(10);
    private static final Duration TIME_PER_MEGABYTE = Duration.ofSeconds(3);
    private static final int MAX_SCHEMA_LENGTH = 100_000;

    // Each of these runs code of the file's choosing when a row is read. A long default swells every short row.
    private static final String VIEWS_AND_TRIGGERS =
            "SELECT count(*) FROM sqlite_schema WHERE type NOT IN ('table', 'index') OR rootpage = 0";
    private static final String COMPUTED_COLUMNS = """
            SELECT count(*) FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
            WHERE t.type = 'table' AND (c.hidden OR length(c.dflt_value) > 20)""";

    private OutsideFile() {}

    static <T> T read(Path file, Contents<T> contents) throws BadFileException {
        return read(file, TIME, contents);
    }

    static <T> T read(Path file, Duration leastTime, Contents<T> contents) throws BadFileException {
        try {
            // A pipe or a device could keep the reader waiting for ever.
            if (!Files.isRegularFile(file)) {
                throw new BadFileException(BadFileException.Fault.UNREADABLE, null);
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new BadFileException(BadFileException.Fault.TOO_LARGE, null);
            }
            Duration time = leastTime.plus(TIME_PER_MEGABYTE.multipliedBy(Files.size(file) / MEGABYTE));
            long deadline = System.nanoTime() + time.toNanos();
            try (Sql sql = Sql.immutable(file)) {
                sql.stopAt(deadline);
                check(sql);
                return contents.read(sql, deadline);
            }
        } catch (SQLException | IOException failed) {
            throw new BadFileException(fault(SqlFault.of(failed)), failed);
        }
    }

    /** Makes a file of the current format, and replaces the target only when it is whole. */
    static void write(Path target, Database.Change contents) throws IOException {
        try (Sql sql = Sql.inMemory()) {
            Schema.stamp(sql);
            contents.make(sql);
            byte[] bytes = sql.toBytes();
            WholeFile.write(target, out -> out.write(bytes));
        } catch (SQLException failed) {
            throw new IOException(failed);
        }
    }

    private static void check(Sql sql) throws SQLException, BadFileException {
        sql.execute("PRAGMA trusted_schema = OFF; PRAGMA ignore_check_constraints = ON");
        // Unlike the full check, the quick one works out no index's expression.
        if (sql.number(VIEWS_AND_TRIGGERS) > 0
                || sql.number("SELECT sum(length(sql)) FROM sqlite_schema") > MAX_SCHEMA_LENGTH
                || sql.number(COMPUTED_COLUMNS) > 0
                || !sql.texts("PRAGMA quick_check(1)").equals(List.of("ok"))) {
            throw new BadFileException(BadFileException.Fault.WRONG_KIND, null);
        }
        if (Schema.isNewer(sql)) {
            throw new BadFileException(BadFileException.Fault.NEWER, null);
        }
    }

    private static BadFileException.Fault fault(SqlFault fault) {
        return switch (fault) {
            case LOCK, DISK -> BadFileException.Fault.UNREADABLE;
            case TIMEOUT -> BadFileException.Fault.TOO_SLOW;
            case DAMAGE, NEWER, REFUSED -> BadFileException.Fault.WRONG_KIND;
        };
    }
}
