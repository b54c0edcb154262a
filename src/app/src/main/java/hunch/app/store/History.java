package hunch.app.store;

import hunch.app.model.HistoryItem;
import hunch.app.model.Player;
import hunch.app.model.UnreadableException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The history as one player sees it, from which each repository is made. Calls block. A fault is reported to the
 * folder; after that a change is kept for later, and a read throws {@link UnreadableException}.
 */
public final class History {
    private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(3);
    // Read a page at a time, so that a slow reader never holds a lock against another copy's save.
    private static final int PAGE = 2000;
    private static final String RESULTS = """
            SELECT id, coalesce(word_list, '') FROM round WHERE state <> 'waiting' AND +player = ?1
            UNION ALL SELECT id, '' FROM detective WHERE state <> 'waiting' AND +player = ?1
            UNION ALL SELECT id, '' FROM draw WHERE player = ?1 ORDER BY 1""";

    private final Database database;
    private final Clock clock;
    private final long player;

    /** The history of {@link Player#FIRST}. */
    public History(DataFolder folder, Clock clock) {
        this(new Database(folder, LOCK_TIMEOUT), clock, Player.FIRST.id());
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

    public RoundRepository rounds() {
        return new RoundRepository(this);
    }

    public AssignedRounds assignedRounds() {
        return new AssignedRounds(this);
    }

    public DrawRepository draws() {
        return new DrawRepository(this);
    }

    public PlayerRepository players() {
        return new PlayerRepository(database, clock);
    }

    public Totals totals() {
        return new Totals(database, player);
    }

    /** Throws {@link UnreadableException} unless the file can be read, as one from a newer Hunch cannot. */
    public void requireReadable() {
        database.requireReadable();
    }

    /** Passes on each draw and each finished or abandoned round, oldest first. */
    public void forEach(Consumer<HistoryItem> reader) {
        List<Map.Entry<Long, String>> results =
                select(RESULTS, List.of(player), row -> Map.entry(row.getLong(1), row.getString(2)));
        for (int start = 0; start < results.size(); ) {
            int end = endOfPage(results, start);
            page(results.get(start).getKey(), results.get(end - 1).getKey()).forEach(reader);
            start = end;
        }
    }

    /** Does now the one slow step of the first {@link #totals}, which is to find the rows that cannot be read. */
    public void prepareTotals() {
        try {
            database.unreadableTokens();
        } catch (UnreadableException reported) {
            // The totals try again when they are asked for.
        }
    }

    /** Deletes the player's games, but for their first attempts at assignments. */
    public void erase() {
        delete(sql -> {
            for (Table table : Tables.GAMES) {
                table.erase(sql, player);
            }
            WordLists.dropUnused(sql);
        });
    }

    /** Renews the copy of the file, unless it has been made today. */
    public void backUp() {
        database.backUp();
    }

    /** Whether the originals of damaged files lie in the folder. They may hold what has been erased since. */
    public boolean hasSetAsideFiles() {
        return !database.folder().setAsideFiles().isEmpty();
    }

    public void deleteSetAsideFiles() {
        database.folder().deleteSetAsideFiles();
    }

    /** Makes a last try at any change that is still unwritten, and renews the copy of the file. */
    public void close() {
        database.close();
    }

    public long player() {
        return player;
    }

    Clock clock() {
        return clock;
    }

    Database database() {
        return database;
    }

    /** Leaves out the rows that the reader refuses. */
    <T> List<T> select(String query, Collection<Object> values, Sql.RowReader<T> reader) {
        return database.select(query, values, reader);
    }

    <T> Optional<T> first(String query, Collection<Object> values, Sql.RowReader<T> reader) {
        return database.first(query, values, reader);
    }

    /** Changes what is the player's. If another window has removed the player, nothing is changed. */
    void write(Database.Change change) {
        database.write(sql -> {
            if (PlayerRepository.exists(sql, player)) {
                change.make(sql);
            } else {
                database.reportRemoved(player);
            }
        });
    }

    /** Changes what belongs to no player. */
    void writeShared(Database.Change change) {
        database.write(change);
    }

    /** Deletes something on purpose, so that no copy of it stays behind. */
    void delete(Database.Change change) {
        database.delete(change);
    }

    /** The time, as the column {@code saved} has it. */
    String now() {
        return format(OffsetDateTime.now(clock));
    }

    static String format(OffsetDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.truncatedTo(ChronoUnit.SECONDS));
    }

    /** A game's column {@code saved}, checked. */
    static String time(ResultSet row) throws SQLException {
        String time = row.getString("saved");
        DateTimeFormatter.ISO_OFFSET_DATE_TIME.parse(time);
        return time;
    }

    // A page holds one own word list at most, since each can take a tenth of a small heap.
    private static int endOfPage(List<Map.Entry<Long, String>> results, int start) {
        String list = "";
        int end = start;
        for (; end < Math.min(results.size(), start + PAGE); end++) {
            String next = results.get(end).getValue();
            if (list.isEmpty()) {
                list = next;
            } else if (!next.isEmpty() && !next.equals(list)) {
                break;
            }
        }
        return end;
    }

    private List<HistoryItem> page(long firstId, long lastId) {
        String mine = " WHERE +player = ? AND id BETWEEN ? AND ?";
        List<Object> values = List.of(player, firstId, lastId);
        return database.read(sql -> {
            RoundReader rounds = database.roundReader(sql);
            var items = new ArrayList<Map.Entry<Long, HistoryItem>>();
            items.addAll(sql.select(
                    "SELECT * FROM round" + mine + " AND state <> 'waiting'",
                    values,
                    row -> Map.entry(row.getLong("id"), rounds.read(row))));
            items.addAll(sql.select(
                    "SELECT * FROM draw" + mine,
                    values,
                    row -> Map.entry(row.getLong("id"), DrawRepository.read(row))));
            items.addAll(sql.select(
                    "SELECT * FROM detective" + mine + " AND state <> 'waiting'",
                    values,
                    row -> Map.entry(row.getLong("id"), DetectiveRepository.read(row))));
            return items.stream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .toList();
        });
    }
}
