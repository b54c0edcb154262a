package hunch.app.store;

import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;

/** Offers each player's settings of format 2 to the tables that now hold some of them. */
final class SettingsMigration {
    private final Map<Long, Map<String, String>> before;
    private final Map<Long, Map<String, String>> changes = new TreeMap<>();

    /** Tries it in memory first, so that a folder with nothing to move is not written to. */
    SettingsMigration(Map<Long, Map<String, String>> before) {
        this.before = before;
        try (Sql trial = Sql.inMemory()) {
            Schema.upgrade(trial);
            for (Map.Entry<Long, Map<String, String>> player : before.entrySet()) {
                Map<String, String> rest = offer(trial, player.getKey(), player.getValue());
                if (!rest.equals(player.getValue())) {
                    changes.put(player.getKey(), rest);
                }
            }
        } catch (SQLException bug) {
            throw new IllegalStateException(bug);
        }
    }

    /** What is left of the settings of each player who has some to move. */
    Map<Long, Map<String, String>> changes() {
        return changes;
    }

    /** Returns whether it is all in the file. */
    boolean writeTo(Database database) {
        database.write(sql -> {
            for (Map.Entry<Long, Map<String, String>> player : before.entrySet()) {
                if (PlayerRepository.exists(sql, player.getKey())) {
                    offer(sql, player.getKey(), player.getValue());
                }
            }
        });
        return database.isWritten();
    }

    private static Map<String, String> offer(Sql sql, long player, Map<String, String> settings) throws SQLException {
        var rest = new TreeMap<>(settings);
        for (Table table : Tables.ALL) {
            table.takeSettings(sql, player, rest);
        }
        return rest;
    }
}
