package hunch.app.store;

import hunch.app.model.Player;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The tables of each format, and the way from one to the next. docs/reference/data.md describes the columns. */
final class Schema {
    static final int VERSION = 2;
    static final List<String> TABLES = List.of("player", "detail", "shelf", "play");

    private static final String FORMAT_1 = """
            CREATE TABLE play (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                token TEXT NOT NULL UNIQUE,
                state TEXT NOT NULL,
                saved TEXT NOT NULL,
                origin TEXT NOT NULL,
                game TEXT NOT NULL,
                host TEXT NOT NULL,
                low INTEGER NOT NULL,
                high INTEGER NOT NULL,
                allowed INTEGER NOT NULL,
                secret TEXT NOT NULL,
                moves TEXT NOT NULL,
                seed INTEGER,
                hinted INTEGER,
                card TEXT,
                day TEXT,
                match_secrets TEXT,
                match_played INTEGER,
                match_won INTEGER,
                list_name TEXT,
                classic INTEGER,
                tries INTEGER,
                good INTEGER,
                score INTEGER NOT NULL
            );
            """;

    private static final String FORMAT_2 = """
            DROP INDEX IF EXISTS waiting;
            DROP INDEX IF EXISTS daily;
            DROP INDEX IF EXISTS totals;
            ALTER TABLE play DROP COLUMN card;
            ALTER TABLE play DROP COLUMN good;
            ALTER TABLE play ADD COLUMN player INTEGER NOT NULL DEFAULT 1;
            ALTER TABLE play ADD COLUMN detail TEXT NOT NULL DEFAULT '';
            ALTER TABLE play ADD COLUMN task_code TEXT;
            ALTER TABLE play ADD COLUMN task_index INTEGER;
            ALTER TABLE play ADD COLUMN task_rounds INTEGER;
            ALTER TABLE play ADD COLUMN task_help INTEGER;
            ALTER TABLE play ADD COLUMN skill INTEGER;
            ALTER TABLE play ADD COLUMN luck REAL;
            ALTER TABLE play ADD COLUMN mistake TEXT;
            ALTER TABLE play ADD COLUMN needed INTEGER;
            ALTER TABLE play ADD COLUMN lied INTEGER;
            CREATE INDEX waiting ON play (player) WHERE state = 'waiting';
            CREATE INDEX daily ON play (player, day) WHERE day IS NOT NULL;
            CREATE INDEX task ON play (task_code) WHERE task_code IS NOT NULL;
            CREATE INDEX totals ON play (player, game, host, classic) WHERE state <> 'waiting';
            CREATE TABLE player (id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT '', picture TEXT NOT NULL DEFAULT '');
            CREATE TABLE detail (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
            CREATE TABLE shelf (player INTEGER NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (player, key));
            """;

    private Schema() {}

    static long version(Sql sql) throws SQLException {
        return sql.number("PRAGMA user_version");
    }

    /**
     * Makes the current tables, from none or from those of an earlier format. Run it in one transaction. The tables
     * say where to start, because a history that was restored from a dump has no version.
     */
    static void upgrade(Sql sql) throws SQLException {
        if (columns(sql, "play").isEmpty()) {
            sql.execute(FORMAT_1);
        }
        if (columns(sql, "player").isEmpty()) {
            sql.execute(FORMAT_2);
            sql.update("INSERT INTO player (id) VALUES (?)", Player.FIRST.id());
            regrade(sql);
        }
        sql.execute("PRAGMA user_version = " + VERSION);
    }

    /** Works out afresh the figures that are kept for the statistics. */
    static void regrade(Sql sql) throws SQLException {
        var reader = new HistoryReader(sql);
        for (Map.Entry<Long, Map<String, Object>> round : sql.select(
                "SELECT * FROM play WHERE game <> 'lotto'",
                List.of(),
                row -> Map.entry(
                        row.getLong("id"), Rows.figures(reader.attempt(row).round())))) {
            String columns = String.join(" = ?, ", round.getValue().keySet());
            sql.update(
                    "UPDATE play SET " + columns + " = ? WHERE id = " + round.getKey(),
                    round.getValue().values().toArray());
        }
    }

    /** Whether SQLite finds the file sound, and it has every column of its format. */
    static boolean isSound(Sql sql) throws SQLException {
        try {
            return sql.texts("PRAGMA integrity_check(1)").equals(List.of("ok")) && hasEveryColumn(sql);
        } catch (SQLException fault) {
            if (Fault.of(fault).isOutside()) {
                throw fault;
            }
            return false;
        }
    }

    private static boolean hasEveryColumn(Sql sql) throws SQLException {
        try (Sql model = Sql.inMemory()) {
            if (version(sql) == VERSION || !columns(sql, "player").isEmpty()) {
                upgrade(model);
            } else if (version(sql) > 0 || !columns(sql, "play").isEmpty()) {
                model.execute(FORMAT_1);
            }
            for (String table : TABLES) {
                if (!columns(sql, table).containsAll(columns(model, table))) {
                    return false;
                }
            }
            return true;
        }
    }

    static List<String> columns(Sql sql, String table) throws SQLException {
        return sql.texts("SELECT name FROM pragma_table_info(?)", table);
    }
}
