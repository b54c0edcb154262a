package hunch.app.store;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.core.DB;

/** An open SQLite database. Values always go in as parameters. */
final class Sql implements AutoCloseable {
    /** Makes a value of a row, and throws {@link IllegalArgumentException} or {@link DateTimeException} for a bad one. */
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    interface RowAction {
        void accept(Map<String, Object> cells) throws SQLException;
    }

    private static final String DRIVER = "jdbc:sqlite:";
    private static final int STEPS_PER_CHECK = 1000;

    private final SQLiteConnection connection;
    private int skipped;
    private @Nullable RuntimeException firstRefusal;

    private Sql(Connection connection) {
        this.connection = (SQLiteConnection) connection;
    }

    static Sql open(Path file, Duration lockTimeout) throws SQLException {
        var config = new SQLiteConfig();
        config.setBusyTimeout((int) lockTimeout.toMillis());
        return new Sql(config.createConnection(url(file.toUri())));
    }

    static Sql readOnly(Path file) throws SQLException {
        var config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(0);
        return new Sql(config.createConnection(url(file.toUri())));
    }

    /** Reads a file that nothing else is using, and makes no journal beside it. */
    static Sql immutable(Path file) throws SQLException {
        var config = new SQLiteConfig();
        config.setReadOnly(true);
        return new Sql(config.createConnection(url(file.toUri()) + "?immutable=1"));
    }

    /** Opens in memory what {@link #toBytes} gave. */
    static Sql fromBytes(byte[] database) throws SQLException {
        Sql sql = inMemory();
        sql.connection.deserialize("main", database);
        return sql;
    }

    static Sql inMemory() throws SQLException {
        return new Sql(new SQLiteConfig().createConnection("jdbc:sqlite::memory:"));
    }

    /**
     * A URI, because the driver would read a "?" in a plain path as the start of options. SQLite refuses one that
     * names a host, so the server of a Windows share goes into the path.
     */
    static String url(URI file) {
        String server = file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority();
        return DRIVER + "file://" + server + file.getRawPath();
    }

    /** Runs one statement or several. */
    void execute(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    int update(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(sql, Arrays.asList(values))) {
            return statement.executeUpdate();
        }
    }

    /** The verb says what happens to a row with the same key: {@code REPLACE} or {@code INSERT OR IGNORE}. */
    int insert(String verb, String table, Map<String, Object> row) throws SQLException {
        return update(verb + into(table, row), row.values().toArray());
    }

    /** The action says what happens to a row with the same key, such as {@code DO NOTHING}. */
    int upsert(String table, Map<String, Object> row, String action) throws SQLException {
        return update(
                "INSERT" + into(table, row) + " ON CONFLICT " + action,
                row.values().toArray());
    }

    /** A row's values by column, without those that are null. */
    static Map<String, Object> cells(ResultSet row) throws SQLException {
        var cells = new LinkedHashMap<String, Object>();
        ResultSetMetaData columns = row.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            Object value = row.getObject(column);
            if (value != null) {
                cells.put(columns.getColumnName(column), value);
            }
        }
        return cells;
    }

    /** Leaves out each row that the reader refuses. */
    <T> List<T> select(String sql, Collection<Object> values, RowReader<T> reader) throws SQLException {
        var found = new ArrayList<T>();
        try (PreparedStatement query = prepare(sql, values);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                tryRead(reader, rows).ifPresentOrElse(found::add, () -> skipped++);
            }
        }
        return found;
    }

    /** Empty for a bad row. Any other exception is a bug, and is thrown. */
    <T> Optional<T> tryRead(RowReader<T> reader, ResultSet row) throws SQLException {
        try {
            return Optional.of(reader.read(row));
        } catch (IllegalArgumentException | DateTimeException badRow) {
            firstRefusal = Objects.requireNonNullElse(firstRefusal, badRow);
            return Optional.empty();
        }
    }

    /** The first column of each row, where it is not null. */
    List<String> texts(String sql, @Nullable Object... values) throws SQLException {
        return select(sql, Arrays.asList(values), row -> Optional.ofNullable(row.getString(1))).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** The first value, or 0 if there is none. */
    long number(String sql, @Nullable Object... values) throws SQLException {
        return select(sql, Arrays.asList(values), row -> row.getLong(1)).stream()
                .findFirst()
                .orElse(0L);
    }

    /** Passes on the {@link #cells} of each row, without holding them all. */
    void forEach(String sql, Collection<Object> values, RowAction action) throws SQLException {
        try (PreparedStatement query = prepare(sql, values);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                action.accept(cells(rows));
            }
        }
    }

    /** The database as its file would be. */
    byte[] toBytes() throws SQLException {
        return connection.serialize("main");
    }

    /** Copies the database by SQLite's online backup. */
    void backUpTo(Path file) throws SQLException {
        int result = connection.getDatabase().backup("main", url(file.toUri()).substring(DRIVER.length()), null);
        if (result != SQLiteErrorCode.SQLITE_OK.code) {
            throw DB.newSQLException(result, "The backup failed");
        }
    }

    /** From the deadline on, a reading of {@link System#nanoTime}, statements fail with {@link SqlFault#TIMEOUT}. */
    void stopAt(long deadline) throws SQLException {
        stopWhen(STEPS_PER_CHECK, () -> System.nanoTime() - deadline > 0);
    }

    /** Asks after each so many steps of SQLite's virtual machine. */
    void stopWhen(int steps, BooleanSupplier stop) throws SQLException {
        ProgressHandler.setHandler(connection, steps, new ProgressHandler() {
            @Override
            protected int progress() {
                return stop.getAsBoolean() ? 1 : 0;
            }
        });
    }

    /** How many rows have been left out so far. */
    int skipped() {
        return skipped;
    }

    /** Why the first bad row was refused. */
    Optional<RuntimeException> firstRefusal() {
        return Optional.ofNullable(firstRefusal);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static String into(String table, Map<String, Object> row) {
        String marks = String.join(", ", Collections.nCopies(row.size(), "?"));
        return " INTO " + table + " (" + String.join(", ", row.keySet()) + ") VALUES (" + marks + ")";
    }

    private PreparedStatement prepare(String sql, Collection<Object> values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        int index = 1;
        for (Object value : values) {
            statement.setObject(index++, value);
        }
        return statement;
    }
}
