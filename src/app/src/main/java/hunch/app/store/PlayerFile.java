package hunch.app.store;

import hunch.app.model.Player;
import hunch.app.model.PlayerFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One player and all that is theirs, as a file to carry to another machine. It is a small history with their settings. */
public final class PlayerFile {
    private static final long MAX_BYTES = 100L * 1024 * 1024;

    private final Player player;
    private final Map<String, String> settings;
    private final Map<Table, List<Map<String, Object>>> rows = new LinkedHashMap<>();
    private final int skipped;

    PlayerFile(Sql sql, Player player, Map<String, String> settings) throws SQLException {
        this.player = player;
        this.settings = settings;
        for (Table table : Tables.ALL) {
            rows.put(table, table.export(sql, player.id()));
        }
        String games = Tables.fromEachGameTable("id", "player = ?1");
        this.skipped = (int) (sql.number("SELECT count(*) FROM (" + games + ")", player.id()) - games().count());
    }

    public static PlayerFile read(Path file) throws PlayerFileException {
        try {
            // A pipe or a device could keep the reader waiting for ever.
            if (!Files.isRegularFile(file)) {
                throw new PlayerFileException(PlayerFileException.Fault.UNREADABLE, null);
            }
            if (Files.size(file) > MAX_BYTES) {
                throw new PlayerFileException(PlayerFileException.Fault.TOO_LARGE, null);
            }
            return upgraded(file, checkedSettings(file));
        } catch (SQLException | IOException failed) {
            throw new PlayerFileException(
                    Fault.of(failed).isOutside()
                            ? PlayerFileException.Fault.UNREADABLE
                            : PlayerFileException.Fault.NOT_A_PLAYER,
                    failed);
        }
    }

    private static Map<String, String> checkedSettings(Path file) throws SQLException, PlayerFileException {
        try (Sql sql = Sql.readOnly(file)) {
            if (Schema.version(sql) > Schema.VERSION) {
                throw new PlayerFileException(PlayerFileException.Fault.NEWER, null);
            }
            if (!Schema.isSound(sql) || PlayerRepository.all(sql).size() != 1) {
                throw new PlayerFileException(PlayerFileException.Fault.NOT_A_PLAYER, null);
            }
            var settings = new TreeMap<String, String>();
            sql.select(
                            "SELECT key, text FROM setting WHERE key NOTNULL AND text NOTNULL",
                            List.of(),
                            row -> Map.entry(row.getString(1), row.getString(2)))
                    .forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
            return settings;
        }
    }

    private static PlayerFile upgraded(Path file, Map<String, String> settings) throws SQLException, IOException {
        try (Sql copy = Sql.inMemory()) {
            Salvage.copy(file, copy);
            // The statistics rely on the figures, so another machine's are not taken on trust.
            RoundWriter.regrade(copy);
            Player player = PlayerRepository.all(copy).get(0);
            for (Table table : Tables.ALL) {
                table.takeSettings(copy, player.id(), settings);
            }
            return new PlayerFile(copy, player, settings);
        }
    }

    /** Replaces the target only when whole. */
    public void write(Path target) throws IOException {
        WholeFile.build(target, draft -> {
            try (Sql sql = Sql.open(draft, Duration.ZERO)) {
                sql.execute("BEGIN");
                Schema.upgrade(sql);
                sql.execute("CREATE TABLE setting (key TEXT PRIMARY KEY, text TEXT NOT NULL)");
                for (Map.Entry<String, String> setting : settings.entrySet()) {
                    sql.update("INSERT INTO setting VALUES (?, ?)", setting.getKey(), setting.getValue());
                }
                PlayerRepository.put(sql, new Player(Player.FIRST.id(), player.name(), player.picture()));
                mergeInto(sql, Player.FIRST.id());
                sql.execute("COMMIT");
            } catch (SQLException unwritable) {
                throw new IOException(unwritable);
            }
        });
    }

    public Player player() {
        return player;
    }

    public Map<String, String> settings() {
        return settings;
    }

    /** How many of its games cannot be read. */
    public int skipped() {
        return skipped;
    }

    /** The player who has one of these games already, if any: the same person, whatever they are called by now. */
    List<Long> holder(Sql history) throws SQLException {
        Set<String> tokens = games().map(
                        game -> RoundWriter.root(String.valueOf(game.getValue().get("token"))))
                .collect(Collectors.toSet());
        return history
                .select(
                        Tables.fromEachGameTable("token, player", "player IS NOT NULL"),
                        List.of(),
                        row -> tokens.contains(RoundWriter.root(row.getString(1))) ? row.getLong(2) : 0)
                .stream()
                .filter(id -> id != 0)
                .limit(1)
                .toList();
    }

    /** Adds what the player lacks, and returns how many games that was. */
    int mergeInto(Sql history, long id) throws SQLException {
        for (Map.Entry<Table, List<Map<String, Object>>> table : rows.entrySet()) {
            if (!table.getKey().holdsGames()) {
                for (Map<String, Object> row : table.getValue()) {
                    table.getKey().merge(history, id, row);
                }
            }
        }
        long firstNewId = Tables.nextGameId(history);
        int added = 0;
        for (Map.Entry<Table, Map<String, Object>> game : games().toList()) {
            added += game.getKey().merge(history, id, game.getValue()) ? 1 : 0;
        }
        AssignedRounds.reclaim(history, id);
        FirstAttempts.settle(history, id);
        if (added > 0 || Tables.nextGameId(history) > firstNewId) {
            Tables.sortGames(history, id);
        }
        return added;
    }

    /** Of every kind, in the order of play. */
    private Stream<Map.Entry<Table, Map<String, Object>>> games() {
        return Tables.GAMES.stream()
                .flatMap(table -> rows.getOrDefault(table, List.of()).stream().map(row -> Map.entry(table, row)))
                .sorted(Comparator.comparingLong(
                        game -> ((Number) game.getValue().getOrDefault("id", 0)).longValue()));
    }
}
