package hunch.app.store;

import hunch.app.model.BadFileException;
import hunch.app.model.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;

/** One player and all that is theirs, as a file to carry to another machine. It is a small history with their settings. */
public final class PlayerFile {
    private final Player player;
    private final Map<String, String> settings;
    // As SQLite's own bytes, which take a tenth of the room of rows as objects.
    private final byte[] database;
    private final int games;
    private final int skipped;

    private PlayerFile(Sql sql, Map<String, String> settings, int skipped) throws SQLException {
        this.player = PlayerRepository.all(sql).get(0);
        this.settings = settings;
        this.database = sql.toBytes();
        this.games = PlayerRepository.games(sql, player.id());
        this.skipped = skipped;
    }

    /** Takes the player out of a history. Rows that cannot be read go along, and are counted when it is read. */
    static PlayerFile of(Sql history, Player player, Map<String, String> settings) throws SQLException {
        try (Sql file = Sql.inMemory()) {
            Schema.upgrade(file);
            PlayerRepository.put(file, new Player(Player.FIRST.id(), player.name(), player.picture()));
            for (Table table : Tables.ALL) {
                table.forEachExported(history, player.id(), row -> {
                    row.replace("player", Player.FIRST.id());
                    file.insert("INSERT", table.name(), row);
                });
            }
            file.execute("CREATE TABLE setting (key TEXT PRIMARY KEY, text TEXT NOT NULL)");
            for (Map.Entry<String, String> setting : settings.entrySet()) {
                file.update("INSERT INTO setting VALUES (?, ?)", setting.getKey(), setting.getValue());
            }
            return new PlayerFile(file, settings, 0);
        }
    }

    /** Reads a file of any format so far. It takes a while, and needs no history. */
    public static PlayerFile read(Path file) throws BadFileException {
        return OutsideFile.read(file, PlayerFile::read);
    }

    private static PlayerFile read(Sql file, long deadline) throws SQLException, BadFileException {
        if (!Schema.hasEveryColumn(file) || file.number("SELECT count(*) FROM player") != 1) {
            throw new BadFileException(BadFileException.Fault.WRONG_KIND, null);
        }
        var settings = new TreeMap<String, String>();
        file.forEach(
                "SELECT key, text FROM setting WHERE typeof(key) = 'text' AND typeof(text) = 'text'",
                List.of(),
                row -> settings.put(String.valueOf(row.get("key")), String.valueOf(row.get("text"))));
        try (Sql copy = Sql.inMemory()) {
            copy.stopAt(deadline);
            Salvage.copySound(file, copy);
            long player = PlayerRepository.all(copy).get(0).id();
            int all = PlayerRepository.games(copy, player);
            for (Table table : Tables.ALL) {
                table.takeSettings(copy, player, settings);
                table.deleteUnreadable(copy);
            }
            // The statistics rely on the figures, so another machine's are not taken on trust.
            RoundWriter.regrade(copy);
            return new PlayerFile(copy, settings, all - PlayerRepository.games(copy, player));
        }
    }

    /** Replaces the target only when whole. */
    public void write(Path target) throws IOException {
        WholeFile.write(target, out -> out.write(database));
    }

    public Player player() {
        return player;
    }

    public Map<String, String> settings() {
        return settings;
    }

    public int games() {
        return games;
    }

    /** How many more games it had that cannot be read. */
    public int skipped() {
        return skipped;
    }

    /** The players who have one of these games already. */
    List<Long> holders(Sql history) throws SQLException {
        String query = Tables.fromEachGameTable("rtrim(token, '+'), player", "player IS NOT NULL");
        Set<String> tokens;
        try (Sql file = Sql.fromBytes(database)) {
            tokens = new HashSet<>(file.texts(query));
        }
        var holders = new TreeSet<Long>();
        history.select(query, List.of(), row -> tokens.contains(row.getString(1)) && holders.add(row.getLong(2)));
        return List.copyOf(holders);
    }

    /** Adds what the player lacks, and returns how many games were new or further along. */
    int mergeInto(Sql history, long id) throws SQLException {
        long firstNewId = Tables.nextGameId(history);
        var added = new AtomicInteger();
        try (Sql file = Sql.fromBytes(database)) {
            for (Table table : Tables.ALL) {
                if (!table.holdsGames()) {
                    table.forEachExported(file, player.id(), row -> table.merge(history, id, row));
                }
            }
            // In the order of play, which decides between games of the same second.
            String order = Tables.fromEachGameTable("id", "player = ?1") + " ORDER BY id";
            file.forEach(order, List.of(player.id()), game -> {
                Table table = Tables.GAMES.stream()
                        .filter(each -> each.name().equals(game.get("source")))
                        .findFirst()
                        .orElseThrow();
                file.forEach(
                        "SELECT * FROM " + table.name() + " WHERE id = " + game.get("id"),
                        List.of(),
                        row -> added.addAndGet(table.merge(history, id, row) ? 1 : 0));
            });
        }
        AssignedRounds.reclaim(history, id);
        FirstAttempts.settle(history, id);
        if (Tables.nextGameId(history) > firstNewId) {
            Tables.sortGames(history, id);
        }
        return added.get();
    }
}
