package hunch.app.store;

import java.sql.SQLException;

/** The tables of formats 1 and 2, exactly as their releases made them. */
final class OldFormats {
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

    private OldFormats() {}

    static void createFormat1(Sql sql) throws SQLException {
        sql.execute(FORMAT_1);
    }

    static void upgradeToFormat2(Sql sql) throws SQLException {
        sql.execute(FORMAT_2);
    }

    /** Drops what format 3 has no use for. */
    static void drop(Sql sql) throws SQLException {
        sql.execute("DROP TABLE play; DROP TABLE detail; DROP TABLE shelf");
    }
}
