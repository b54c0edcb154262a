package hunch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The SQLite file and its faults. Each job opens its own connection, so another copy of Hunch may come between. */
final class Database {
    /** Work on an open database. */
    interface Job<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Makes a value of a row, and throws for a row that Hunch cannot have written. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private static final int VERSION = 1;
    private static final int PATIENCE_MILLIS = 10_000;
    private static final Set<SQLiteErrorCode> DAMAGE = Set.of(
            SQLiteErrorCode.SQLITE_CORRUPT,
            SQLiteErrorCode.SQLITE_NOTADB,
            // What a missing table or column gives.
            SQLiteErrorCode.SQLITE_ERROR);

    private final DataFolder folder;
    private final Path file;
    private boolean checked;

    Database(DataFolder folder) {
        this.folder = folder;
        this.file = folder.resolve("history.db");
    }

    /** Returns nothing if there is no history yet, or after a fault, which is reported. */
    <T> List<T> select(String sql, Collection<Object> values, RowReader<T> reader) {
        Job<List<T>> job = connection -> {
            var found = new ArrayList<T>();
            try (PreparedStatement query = prepare(connection, sql, values);
                    ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
            } catch (RuntimeException nonsense) {
                throw new SQLDataException(nonsense);
            }
            return found;
        };
        return Files.exists(file) ? run(job, false).orElse(List.of()) : List.of();
    }

    static int update(Connection connection, String sql, Collection<Object> values) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, values)) {
            return statement.executeUpdate();
        }
    }

    /** Runs the job as one transaction. Returns nothing after a fault, which is reported. */
    <T> Optional<T> write(Job<T> job) {
        return run(job, true);
    }

    private <T> Optional<T> run(Job<T> job, boolean writes) {
        try {
            folder.create();
            try {
                return runOnce(job, writes);
            } catch (SQLException fault) {
                if (!isDamage(fault)) {
                    throw fault;
                }
                folder.setAside(file);
                return writes ? runOnce(job, true) : Optional.empty();
            }
        } catch (SQLException | IOException fault) {
            folder.reportNotSaving();
            return Optional.empty();
        }
    }

    private <T> Optional<T> runOnce(Job<T> job, boolean writes) throws SQLException {
        var config = new SQLiteConfig();
        config.setBusyTimeout(PATIENCE_MILLIS);
        // As a URI, because the driver would read a "?" in a plain path as the start of options.
        try (Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute("PRAGMA secure_delete = ON");
            sql.execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
            int version = Integer.parseInt(pragma(sql, "user_version"));
            if (version > VERSION) {
                folder.reportNewer(file);
                return Optional.empty();
            }
            if (!checked && !pragma(sql, "quick_check").equals("ok")) {
                throw new SQLDataException("quick_check failed");
            }
            checked = true;
            if (version == 0) {
                if (!writes) {
                    return Optional.empty();
                }
                sql.executeUpdate(Rows.SCHEMA);
                sql.execute("PRAGMA user_version = " + VERSION);
            }
            T result = job.run(connection);
            sql.execute("COMMIT");
            return Optional.of(result);
        }
    }

    private static String pragma(Statement sql, String name) throws SQLException {
        try (ResultSet row = sql.executeQuery("PRAGMA " + name)) {
            row.next();
            return row.getString(1);
        }
    }

    private static boolean isDamage(SQLException fault) {
        return fault instanceof SQLDataException
                || (fault instanceof SQLiteException
                        && DAMAGE.contains(SQLiteErrorCode.getErrorCode(fault.getErrorCode())));
    }

    private static PreparedStatement prepare(Connection connection, String sql, Collection<Object> values)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        int index = 1;
        for (Object value : values) {
            statement.setObject(index++, value);
        }
        return statement;
    }
}
