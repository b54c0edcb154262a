package hunch.app.store;

import hunch.app.model.HistoryItem;
import hunch.app.model.Player;
import hunch.app.model.PlayerFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** One player and all that is theirs, as a file to carry to another machine. It is a small history with their settings. */
public final class PlayerFile {
    private static final long MAX_BYTES = 100L * 1024 * 1024;
    // Where both machines hold a first attempt at one challenge, only the earlier stays one.
    private static final String DEMOTE_LATER_ATTEMPTS = """
            UPDATE play SET origin = 'replay' WHERE id IN (
                SELECT id FROM (
                    SELECT id, row_number() OVER (
                        PARTITION BY game, host, low, high, detail, allowed, secret, seed, day, task_code, task_index
                        ORDER BY id) AS attempt
                    FROM play WHERE player = ? AND origin IN ('code', 'daily', 'late_daily'))
                WHERE attempt > 1)""";

    private record Game(String token, State state, HistoryItem entry) {}

    private final Player player;
    private final List<Game> games;
    private final Map<String, String> shelf;
    private final Map<String, String> settings;
    private final int skipped;

    private PlayerFile(Sql sql, Player player, Map<String, String> settings) throws SQLException {
        var reader = new HistoryReader(sql);
        this.player = player;
        this.settings = settings;
        this.shelf = pairs(sql, "SELECT key, text FROM shelf WHERE player = " + player.id());
        int before = sql.skipped();
        this.games = sql.select(
                "SELECT * FROM play WHERE player = ? ORDER BY id",
                List.of(player.id()),
                row -> new Game(Objects.requireNonNull(row.getString("token")), State.of(row), reader.entry(row)));
        this.skipped = sql.skipped() - before;
    }

    static PlayerFile of(Sql history, Player player, Map<String, String> settings) throws SQLException {
        return new PlayerFile(history, player, settings);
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
            try (Sql sql = Sql.readOnly(file)) {
                return read(sql);
            }
        } catch (SQLException | IOException failed) {
            throw new PlayerFileException(
                    Fault.of(failed).isOutside()
                            ? PlayerFileException.Fault.UNREADABLE
                            : PlayerFileException.Fault.NOT_A_PLAYER,
                    failed);
        }
    }

    private static PlayerFile read(Sql sql) throws SQLException, PlayerFileException {
        if (Schema.version(sql) > Schema.VERSION) {
            throw new PlayerFileException(PlayerFileException.Fault.NEWER, null);
        }
        List<Player> players = Schema.isSound(sql) ? PlayerTable.all(sql) : List.of();
        if (players.size() != 1) {
            throw new PlayerFileException(PlayerFileException.Fault.NOT_A_PLAYER, null);
        }
        return new PlayerFile(sql, players.get(0), pairs(sql, "SELECT key, text FROM setting"));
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
                PlayerTable.put(sql, new Player(Player.FIRST.id(), player.name(), player.picture()));
                add(sql, Player.FIRST.id());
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
        Set<String> tokens = games.stream().map(Game::token).collect(Collectors.toSet());
        return history
                .select(
                        "SELECT token, player FROM play",
                        List.of(),
                        row -> tokens.contains(row.getString(1)) ? row.getLong(2) : 0)
                .stream()
                .filter(id -> id != 0)
                .limit(1)
                .toList();
    }

    /** Adds what the player lacks, and returns how many games that was. */
    int mergeInto(Sql history, long id) throws SQLException {
        int added = add(history, id);
        if (added > 0) {
            // The ids give the order of play, so the two histories are dealt together by time.
            long next = history.number("SELECT max(id) FROM play");
            for (String row : history.texts("SELECT id FROM play WHERE player = ? ORDER BY unixepoch(saved), id", id)) {
                history.update("UPDATE play SET id = ? WHERE id = ?", ++next, row);
            }
            history.update(DEMOTE_LATER_ATTEMPTS, id);
        }
        return added;
    }

    private int add(Sql sql, long id) throws SQLException {
        for (Map.Entry<String, String> text : shelf.entrySet()) {
            sql.update("INSERT OR IGNORE INTO shelf VALUES (?, ?, ?)", id, text.getKey(), text.getValue());
        }
        var rows = new Rows(sql, id);
        int added = 0;
        for (Game game : games) {
            String time = game.entry().time();
            boolean news = game.entry() instanceof HistoryItem.OfDraw draw
                    ? rows.put(draw.draw(), draw.origin(), game.token(), time)
                    : rows.put(((HistoryItem.OfRound) game.entry()).attempt(), game.state(), time);
            added += news ? 1 : 0;
        }
        return added;
    }

    private static Map<String, String> pairs(Sql sql, String query) throws SQLException {
        return sql.select(query, List.of(), row -> Map.entry(row.getString(1), row.getString(2))).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
    }
}
