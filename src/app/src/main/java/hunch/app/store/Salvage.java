package hunch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Copies every row that SQLite can still reach out of a history, into an empty database of the current format. */
final class Salvage {
    private interface Reading {
        void run() throws SQLException;
    }

    // The highest id may itself be damaged, and each lower one is tried in turn.
    private static final long MOST_IDS = 1_000_000;
    private static final int BYTES_PER_ID = 8;

    private final Sql from;
    private final Sql to;

    private Salvage(Sql from, Sql to) {
        this.from = from;
        this.to = to;
    }

    static void copySound(Sql from, Sql empty) throws SQLException {
        Schema.create(empty, Schema.format(from));
        var salvage = new Salvage(from, empty);
        for (String table : Schema.tables(empty)) {
            salvage.copyRows(table, salvage.select(table) + " NOT INDEXED");
        }
        Schema.upgrade(empty);
    }

    /** Returns the tables of the current format that could not be read whole. */
    static List<Table> copyDamaged(Path file, Sql empty) throws IOException, SQLException {
        var formats = new ArrayList<Integer>();
        var incomplete = new HashSet<String>();
        try (Sql source = Sql.readOnly(file)) {
            var salvage = new Salvage(source, empty);
            // Without this, SQLite refuses all of a file whose end is cut off.
            succeeds(() -> source.execute("PRAGMA writable_schema = ON; BEGIN"));
            succeeds(() -> formats.add(Schema.format(source)));
            Schema.create(empty, formats.isEmpty() || formats.contains(0) ? Schema.VERSION : formats.get(0));
            for (String table : Schema.tables(empty)) {
                if (!salvage.rescue(table, Files.size(file) / BYTES_PER_ID)) {
                    incomplete.add(table);
                }
            }
        }
        Schema.upgrade(empty);
        // An old format's tables do not map to the current ones, so a loss in one may be a loss in any.
        boolean old = formats.contains(1) || formats.contains(2);
        return Tables.ALL.stream()
                .filter(table -> old ? !incomplete.isEmpty() : incomplete.contains(table.name()))
                .toList();
    }

    /** Adds the rows of a table that the other database lacks. Both are sound, and of the current format. */
    static void addMissing(Sql from, Sql to, Table table) throws SQLException {
        new Salvage(from, to).copyRows(table.name(), "SELECT * FROM " + table.name());
    }

    /** Returns whether the table was read whole. */
    private boolean rescue(String table, long likelyIds) throws SQLException {
        var select = new StringBuilder();
        if (!succeeds(() -> select.append(select(table)))) {
            return false;
        }
        boolean scanned = succeeds(() -> copyRows(table, select + " NOT INDEXED"));
        // A scan stops at the first bad page, and may skip part of one. The rest can still be asked for by id.
        succeeds(() -> copyRows(table, select + " ORDER BY rowid DESC"));
        for (long id = highestId(table, likelyIds); id > 0; id--) {
            String one = select + " WHERE rowid = " + id;
            succeeds(() -> copyRows(table, one));
        }
        var whole = new AtomicBoolean();
        String count = "SELECT count(*) FROM " + table + " NOT INDEXED";
        succeeds(() -> whole.set(from.number(count) == to.number(count)
                && Schema.columns(from, table).size()
                        >= Schema.columns(to, table).size()));
        return scanned && whole.get();
    }

    private String select(String table) throws SQLException {
        // A view in a table's place could run for ever.
        var columns = new ArrayList<>(Schema.tables(from).contains(table) ? Schema.columns(from, table) : List.of());
        columns.retainAll(Schema.columns(to, table));
        if (columns.isEmpty()) {
            throw new SQLDataException("No table " + table);
        }
        return "SELECT " + String.join(", ", columns) + " FROM " + table;
    }

    private void copyRows(String table, String query) throws SQLException {
        from.forEach(query, List.of(), row -> {
            // Damage can put text where only a whole number may stand.
            if (!row.isEmpty()) {
                succeeds(() -> to.insert("INSERT OR IGNORE", table, row));
            }
        });
    }

    private long highestId(String table, long likely) throws SQLException {
        var claims = new ArrayList<Long>();
        succeeds(() -> claims.add(from.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table)));
        boolean found = succeeds(() -> claims.add(from.number("SELECT max(rowid) FROM " + table)));
        long highest = claims.stream().max(Long::compare).orElse(0L);
        return (highest <= 0 && !found) || highest > MOST_IDS ? Math.min(likely, MOST_IDS) : highest;
    }

    // A lock or a failing disk must stop the whole salvage, or sound rows would be left behind.
    private static boolean succeeds(Reading reading) throws SQLException {
        try {
            reading.run();
            return true;
        } catch (SQLException fault) {
            if (SqlFault.of(fault).isOutside()) {
                throw fault;
            }
            return false;
        }
    }
}
