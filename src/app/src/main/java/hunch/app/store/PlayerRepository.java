package hunch.app.store;

import hunch.app.model.Player;
import hunch.app.model.StoredNames;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who plays on this machine. */
public final class PlayerRepository {
    static final Table TABLE = Table.shared(
            "player", "id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT '', picture TEXT NOT NULL DEFAULT ''");

    private final Database database;
    private final Clock clock;

    PlayerRepository(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** The earliest first, and never none. */
    public List<Player> all() {
        List<Player> players = database.read(PlayerRepository::all);
        return players.isEmpty() ? List.of(Player.FIRST) : players;
    }

    /** Adds a player, unless there is one already who counts as the same. */
    public void add(String name, Player.Picture picture, Predicate<Player> same) {
        long now = clock.millis();
        database.write(sql -> {
            if (all(sql).stream().noneMatch(same)) {
                // From the clock, so that nobody inherits the id, and with it the settings, of one who is gone.
                long id = Math.max(now, Math.max(Player.FIRST.id(), sql.number("SELECT max(id) FROM player")) + 1);
                put(sql, new Player(id, name, picture));
            }
        });
    }

    public void change(Player player) {
        database.write(sql -> sql.update(
                "UPDATE player SET name = ?, picture = ? WHERE id = ?",
                player.name(),
                StoredNames.name(player.picture()),
                player.id()));
    }

    /** Deletes all that was theirs, but for their first attempts at assignments. */
    public void remove(Player player) {
        database.delete(sql -> {
            AssignedRounds.disown(sql, player.id());
            for (Table table : Tables.ALL) {
                if (table.isPersonal()) {
                    sql.update("DELETE FROM " + table.name() + " WHERE player = ?", player.id());
                }
            }
            sql.update("DELETE FROM player WHERE id = ?", player.id());
            addFirstIfNone(sql);
            WordLists.dropUnused(sql);
        });
    }

    /** All that is the player's, ready to be saved. */
    public PlayerFile pack(Player player, Map<String, String> settings) {
        database.requireReadable();
        // Someone who has not played yet may have no history to read from.
        database.write(sql -> {});
        return database.read(sql -> List.of(PlayerFile.of(sql, player, settings)))
                .get(0);
    }

    /** The player who has some of the file's games already. */
    public Optional<Player> holderOf(PlayerFile file) {
        List<Long> ids = database.read(file::holders);
        return all().stream().filter(player -> ids.contains(player.id())).findFirst();
    }

    public int games(Player player) {
        return database.read(sql -> List.of(games(sql, player.id()))).stream()
                .findFirst()
                .orElse(0);
    }

    /** Returns how many games were new. */
    public int merge(PlayerFile file, Player owner) {
        var added = new AtomicInteger();
        database.write(sql -> added.set(file.mergeInto(sql, owner.id())));
        // If the change is held up, a read makes it on a copy, and so counts.
        database.read(sql -> List.of());
        return added.get();
    }

    static List<Player> all(Sql sql) throws SQLException {
        return sql.select(
                "SELECT * FROM player ORDER BY id",
                List.of(),
                row -> new Player(row.getLong("id"), row.getString("name"), picture(row.getString("picture"))));
    }

    static int games(Sql sql, long player) throws SQLException {
        return (int) sql.number("SELECT count(*) FROM (" + Tables.fromEachGameTable("id", "player = ?1") + ")", player);
    }

    static boolean exists(Sql sql, long player) throws SQLException {
        return sql.number("SELECT count(*) FROM player WHERE id = ?", player) > 0;
    }

    static void addFirstIfNone(Sql sql) throws SQLException {
        sql.update("INSERT INTO player (id) SELECT ? WHERE NOT EXISTS (SELECT * FROM player)", Player.FIRST.id());
    }

    /** Adds an unnamed player for the rows whose own is lost. */
    static void addMissing(Sql sql) throws SQLException {
        for (Table table : Tables.ALL) {
            if (table.isPersonal()) {
                sql.execute("INSERT OR IGNORE INTO player (id) SELECT player FROM " + table.name()
                        + " WHERE typeof(player) = 'integer' AND player > 0");
            }
        }
    }

    static void put(Sql sql, Player player) throws SQLException {
        sql.update(
                "REPLACE INTO player VALUES (?, ?, ?)", player.id(), player.name(), StoredNames.name(player.picture()));
    }

    private static Player.Picture picture(String stored) {
        return Stream.of(Player.Picture.values())
                .filter(picture -> StoredNames.name(picture).equals(stored))
                .findFirst()
                .orElse(Player.FIRST.picture());
    }
}
