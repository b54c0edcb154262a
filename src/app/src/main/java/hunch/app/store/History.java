package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.StatsGroup;
import hunch.app.model.StoredNames;
import hunch.app.model.UnreadableException;
import hunch.core.guess.Host;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * One player's rounds and draws. Calls block. A fault is reported to the folder; after that a change is kept for later,
 * and a read throws {@link UnreadableException}.
 */
public final class History {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    // Read a page at a time, so that a slow reader never holds a lock against another copy's save.
    private static final int PAGE = 2000;

    private final Database database;
    private final Clock clock;
    private final long player;

    /** The history of {@link Player#FIRST}. */
    public History(DataFolder folder, Clock clock) {
        this(new Database(folder, PATIENCE), clock, Player.FIRST.id());
    }

    History(Database database, Clock clock, long player) {
        this.database = database;
        this.clock = clock;
        this.player = player;
    }

    /** Another player's history in the same file. */
    public History of(long otherPlayer) {
        return new History(database, clock, otherPlayer);
    }

    /** Saves all or none. An unfinished attempt waits. */
    public void save(List<Attempt> attempts) {
        save(attempts, State.WAITING);
    }

    /** Records an unfinished attempt as abandoned, until it is saved with more guesses. */
    public void abandon(Attempt attempt) {
        save(List.of(attempt), State.ABANDONED);
    }

    public void save(Draw draw, Origin origin) {
        String token = Attempt.newToken();
        String time = now();
        database.write(sql -> new Rows(sql, player).put(draw, origin, token, time));
    }

    /** The games that wait, the latest played first. */
    public List<Attempt> unfinished() {
        return attempts("state = 'waiting' ORDER BY id DESC", List.of());
    }

    /** The attempt as it is stored now, which another window may have changed. */
    public Optional<Attempt> find(String token) {
        return attempts("token = ?", List.of(token)).stream().findFirst();
    }

    /** The first attempt at each day's challenge, finished or not. */
    public List<Attempt> dailies() {
        return attempts("day IS NOT NULL AND origin <> 'replay' ORDER BY day, id", List.of());
    }

    /** The first attempt at each round of an assignment, finished or not, in the order of the rounds. */
    public List<Attempt> assigned(String code) {
        var first = new TreeMap<Integer, Attempt>();
        for (Attempt attempt : attempts("task_code = ? AND origin <> 'replay' ORDER BY id", List.of(code))) {
            first.putIfAbsent(Objects.requireNonNull(attempt.task()).index(), attempt);
        }
        return List.copyOf(first.values());
    }

    public boolean isEmpty() {
        return database.select("SELECT id FROM play WHERE player = ? LIMIT 1", List.of(player), row -> true)
                .isEmpty();
    }

    public boolean hasMet(Host host) {
        return !attempts("host = ? LIMIT 1", List.of(StoredNames.name(host))).isEmpty();
    }

    public boolean hasPlayed(Setup setup) {
        Map<String, Object> columns = Rows.of(setup);
        return !attempts(String.join(" = ? AND ", columns.keySet()) + " = ?", columns.values())
                .isEmpty();
    }

    /** Throws {@link UnreadableException} unless the file can be read, as one from a newer Hunch cannot. */
    public void requireReadable() {
        database.requireReadable();
    }

    /** Passes on each finished or abandoned game, oldest first. */
    public void forEach(Consumer<HistoryItem> reader) {
        String mine = " FROM play WHERE state <> 'waiting' AND +player = ?";
        List<Long> ids = database.select("SELECT id" + mine + " ORDER BY id", List.of(player), row -> row.getLong(1));
        for (int start = 0; start < ids.size(); start += PAGE) {
            List<Object> page = List.of(player, ids.get(start), ids.get(Math.min(start + PAGE, ids.size()) - 1));
            database.read(sql -> sql.select(
                            "SELECT *" + mine + " AND id BETWEEN ? AND ? ORDER BY id",
                            page,
                            database.reader(sql)::entry))
                    .forEach(reader);
        }
    }

    /** Newest first. */
    public List<HistoryItem.OfRound> recent(StatsGroup group, int count) {
        return rounds(Rows.IN_GROUP + " ORDER BY id DESC LIMIT " + count, Rows.values(group));
    }

    /** Does now the one slow step of the first {@link #totals}, which is to find the rows that cannot be read. */
    public void prepareTotals() {
        try {
            database.unreadableRows();
        } catch (UnreadableException reported) {
            // The totals try again when they are asked for.
        }
    }

    public Totals totals() {
        return new Totals(database, player);
    }

    public ShelfTable shelf() {
        return new ShelfTable(database, player);
    }

    public ShelfTable sharedShelf() {
        return new ShelfTable(database, ShelfTable.EVERYONE);
    }

    public PlayerTable players() {
        return new PlayerTable(database, clock);
    }

    public void erase() {
        database.write(sql -> {
            sql.update("DELETE FROM play WHERE player = ?", player);
            Details.dropUnused(sql);
        });
    }

    /** Makes a last try at any change that is still unwritten. */
    public void close() {
        database.close();
    }

    private void save(List<Attempt> attempts, State unfinished) {
        String time = now();
        database.write(sql -> {
            for (Attempt attempt : attempts) {
                new Rows(sql, player).put(attempt, attempt.round().isOver() ? State.FINISHED : unfinished, time);
            }
        });
    }

    private List<Attempt> attempts(String condition, Collection<Object> values) {
        return rounds(condition, values).stream()
                .map(HistoryItem.OfRound::attempt)
                .toList();
    }

    private List<HistoryItem.OfRound> rounds(String condition, Collection<Object> values) {
        String query = "SELECT * FROM play WHERE player = " + player + " AND game <> 'lotto' AND " + condition;
        return database.read(sql -> sql.select(query, values, database.reader(sql)::round));
    }

    private String now() {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                OffsetDateTime.now(clock).truncatedTo(ChronoUnit.SECONDS));
    }
}
