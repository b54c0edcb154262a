package hunch.app.store;

import java.sql.SQLException;
import java.util.List;

/** A row of format 2's table {@code shelf}, for migrations. Player 0 stood for everyone. */
record ShelfRow(long player, String key, String text) {
    /** The rows whose key starts so, in the order of the keys and with the prefix cut off. */
    static List<ShelfRow> under(Sql sql, String prefix) throws SQLException {
        return sql.select(
                "SELECT player, substr(key, length(?1) + 1), text FROM shelf WHERE substr(key, 1, length(?1)) = ?1"
                        + " ORDER BY key, player",
                List.of(prefix),
                row -> new ShelfRow(row.getLong(1), row.getString(2), row.getString(3)));
    }
}
