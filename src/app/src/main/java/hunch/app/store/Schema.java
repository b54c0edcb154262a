package hunch.app.store;

import java.sql.SQLException;
import java.util.List;

/** Tells a database's format, and upgrades it to the current one. */
final class Schema {
    static final int VERSION = 3;

    // "HNCH". From format 3 on it tells Hunch's files from other programs', whatever their tables.
    private static final int APPLICATION_ID = 0x484e4348;

    private Schema() {}

    static long version(Sql sql) throws SQLException {
        return sql.number("PRAGMA user_version");
    }

    /** The format that the tables show, or 0 if there are none of Hunch's. A dump that was restored has no version. */
    static int format(Sql sql) throws SQLException {
        List<String> tables = tables(sql);
        if (tables.contains("play")) {
            return tables.contains("player") ? 2 : 1;
        }
        return tables.contains("round") || tables.contains("word_list") ? VERSION : 0;
    }

    /** Makes the tables of a format, all empty. */
    static void create(Sql sql, int format) throws SQLException {
        if (format == VERSION) {
            for (Table table : Tables.ALL) {
                table.create(sql);
            }
        } else {
            OldFormats.createFormat1(sql);
            if (format == 2) {
                OldFormats.upgradeToFormat2(sql);
            }
        }
    }

    /** Makes the current tables, from none or from those of an earlier format. Run it in one transaction. */
    static void upgrade(Sql sql) throws SQLException {
        int format = format(sql);
        if (format == 1) {
            OldFormats.upgradeToFormat2(sql);
        }
        create(sql, VERSION);
        if (format == 1 || format == 2) {
            for (Table table : Tables.ALL) {
                table.migrate(sql);
            }
            OldFormats.drop(sql);
        }
        PlayerRepository.addFirstIfNone(sql);
        stamp(sql);
    }

    /** Marks a database as Hunch's, in the current format. */
    static void stamp(Sql sql) throws SQLException {
        sql.execute("PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + VERSION);
    }

    /** Any program may use the version, so a high one alone proves nothing. */
    static boolean isNewer(Sql sql) throws SQLException {
        return version(sql) > VERSION
                && (sql.number("PRAGMA application_id") == APPLICATION_ID
                        || (format(sql) > 0 && columns(sql, "play").contains("token")));
    }

    /** Whether SQLite finds the file sound, and it has every table and column of its format. */
    static boolean isSound(Sql sql) throws SQLException {
        try {
            return sql.texts("PRAGMA integrity_check(1)").equals(List.of("ok")) && hasEveryColumn(sql);
        } catch (SQLException fault) {
            if (SqlFault.of(fault).isOutside()) {
                throw fault;
            }
            return false;
        }
    }

    static boolean hasEveryColumn(Sql sql) throws SQLException {
        int format = format(sql);
        if (format == 0 || format < version(sql)) {
            return false;
        }
        try (Sql model = Sql.inMemory()) {
            create(model, format);
            for (String table : tables(model)) {
                if (!columns(sql, table).containsAll(columns(model, table))) {
                    return false;
                }
            }
            return true;
        }
    }

    static List<String> tables(Sql sql) throws SQLException {
        return sql.texts("SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");
    }

    static List<String> columns(Sql sql, String table) throws SQLException {
        return sql.texts("SELECT name FROM pragma_table_info(?)", table);
    }
}
