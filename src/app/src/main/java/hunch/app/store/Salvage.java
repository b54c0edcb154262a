package hunch.app.store;

import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Carries every row that SQLite can still reach out of a damaged history. */
final class Salvage {
    // The highest id may itself be damaged, and each lower one is tried in turn.
    private static final long MOST_IDS = 1_000_000;
    private static final int BYTES_PER_ID = 8;

    private final Sql from;
    private final Sql to;
    private final boolean sound;

    private Salvage(Sql from, Sql to, boolean sound) {
        this.sound = sound;
        this.from = from;
        this.to = to;
    }

    /** Keeps a copy of the file aside, and only then puts a sound one in its place: a kill on the way loses nothing. */
    static void repair(DataFolder folder, Path file) throws IOException, SQLException {
        try (FileChannel turn =
                FileChannel.open(folder.resolve("repair.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            turn.lock();
            // Another copy of Hunch may have repaired it meanwhile.
            if (isSound(file)) {
                return;
            }
            Path draft = folder.resolve("repair.tmp");
            Files.deleteIfExists(draft);
            int games;
            try (Sql fresh = Sql.open(draft, Duration.ZERO)) {
                fresh.execute("BEGIN");
                games = copy(file, fresh);
                fresh.execute("COMMIT");
            }
            Path aside = Files.copy(file, folder.asideName(file));
            try {
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException inUse) {
                Files.delete(aside);
                throw inUse;
            }
            folder.report(new StorageProblem(
                    games == 0 ? StorageProblem.Kind.SET_ASIDE : StorageProblem.Kind.SALVAGED, aside, games));
        }
    }

    /** Fills an empty database from a history of any format so far, sound or not. Returns how many games it found. */
    static int copy(Path file, Sql empty) throws IOException, SQLException {
        boolean sound = isSound(file);
        var formats = new ArrayList<Integer>();
        try (Sql source = Sql.readOnly(file)) {
            var salvage = new Salvage(source, empty, sound);
            // Without this, SQLite refuses all of a file whose end is cut off.
            salvage.unlessDamaged(() -> source.execute("PRAGMA writable_schema = ON; BEGIN"));
            salvage.unlessDamaged(() -> formats.add(Schema.format(source)));
            // The rows of format 1 fit the tables of format 2.
            Schema.create(empty, formats.contains(1) || formats.contains(2) ? 2 : Schema.VERSION);
            for (String table : Schema.tables(empty)) {
                salvage.carry(table, Files.size(file) / BYTES_PER_ID);
            }
        }
        Schema.upgrade(empty);
        if (!sound) {
            PlayerRepository.addMissing(empty);
            RoundWriter.regrade(empty);
        }
        return (int) empty.number("SELECT count(*) FROM (" + Tables.fromEachGameTable("id", "1") + ")");
    }

    private void carry(String table, long likelyIds) throws SQLException {
        List<String> wanted = Schema.columns(to, table);
        var columns = new ArrayList<String>();
        unlessDamaged(() -> columns.addAll(Schema.columns(from, table)));
        columns.retainAll(wanted);
        if (columns.isEmpty()) {
            return;
        }
        String select = "SELECT " + String.join(", ", columns) + " FROM " + table;
        var rows = new ArrayList<Map<String, Object>>();
        Sql.RowReader<Boolean> keep = row -> rows.add(Sql.cells(row));
        unlessDamaged(() -> from.select(select + " NOT INDEXED", List.of(), keep));
        // A scan stops at the first bad page. What lies beyond can still be asked for by its id.
        if (!sound) {
            unlessDamaged(() -> from.select(select + " ORDER BY rowid DESC", List.of(), keep));
            for (long id = highestId(table, likelyIds); id > 0; id--) {
                List<Object> key = List.of(id);
                unlessDamaged(() -> from.select(select + " WHERE rowid = ?", key, keep));
            }
        }
        for (Map<String, Object> row : rows) {
            // Damage can put text where only a whole number may stand.
            if (!row.isEmpty() && row.getOrDefault("id", 0) instanceof Number) {
                to.insert("INSERT OR IGNORE", table, row);
            }
        }
    }

    private long highestId(String table, long likely) throws SQLException {
        var claims = new ArrayList<Long>();
        unlessDamaged(() -> claims.add(from.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table)));
        unlessDamaged(() -> claims.add(from.number("SELECT max(rowid) FROM " + table)));
        long highest = claims.stream().max(Long::compare).orElse(0L);
        return highest <= 0 || highest > MOST_IDS ? Math.min(likely, MOST_IDS) : highest;
    }

    static boolean isSound(Path file) throws SQLException {
        try (Sql sql = Sql.readOnly(file)) {
            return Schema.isSound(sql);
        }
    }

    private interface Reading {
        void run() throws SQLException;
    }

    // A lock or a failing disk must stop the whole salvage, or sound rows would be left behind.
    private void unlessDamaged(Reading reading) throws SQLException {
        try {
            reading.run();
        } catch (SQLException fault) {
            if (Fault.of(fault).isOutside()) {
                throw fault;
            }
        }
    }
}
