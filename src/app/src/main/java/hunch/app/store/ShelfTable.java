package hunch.app.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Text by key, for one player or for everyone. */
public final class ShelfTable {
    static final Table TABLE = Table.personal(
            "shelf", "player INTEGER NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (player, key)");
    static final long EVERYONE = 0;

    private final Database database;
    private final long owner;

    ShelfTable(Database database, long owner) {
        this.database = database;
        this.owner = owner;
    }

    /** In the order of the keys. */
    public Map<String, String> read(String prefix) {
        var texts = new TreeMap<String, String>();
        database.select(
                        "SELECT key, text FROM shelf WHERE player = ? AND substr(key, 1, length(?2)) = ?2",
                        List.of(owner, prefix),
                        row -> Map.entry(row.getString("key"), row.getString("text")))
                .forEach(entry -> texts.put(entry.getKey(), entry.getValue()));
        return texts;
    }

    public void put(String key, String text) {
        database.write(sql -> sql.update("REPLACE INTO shelf VALUES (?, ?, ?)", owner, key, text));
    }

    public void remove(String key) {
        database.write(sql -> sql.update("DELETE FROM shelf WHERE player = ? AND key = ?", owner, key));
    }
}
