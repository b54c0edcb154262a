package hunch.app.store;

import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Every round and draw. Calls block, and never throw for a fault of the disk: that is reported, and play goes on. */
public final class History {
    // Read a page at a time, so that a slow reader never holds a lock against another copy's save.
    private static final int PAGE = 2000;
    private static final String ABANDON = "UPDATE play SET state = 'abandoned' WHERE state = 'waiting' AND card = ?";

    private final Database database;
    private final Clock clock;

    public History(DataFolder folder, Clock clock) {
        this.database = new Database(folder);
        this.clock = clock;
    }

    /** Saves all or none. An unfinished attempt waits on its card, in place of any other. */
    public void save(List<Attempt> attempts) {
        database.write(connection -> {
            for (Attempt attempt : attempts) {
                if (!attempt.round().isOver()) {
                    update(
                            connection,
                            ABANDON,
                            List.of(Stored.name(attempt.card().orElseThrow())));
                }
                put(connection, Rows.of(attempt));
            }
            return attempts;
        });
    }

    public void save(Draw draw, Origin origin) {
        database.write(connection -> put(connection, Rows.of(draw, origin)));
    }

    public void abandon(Card card) {
        if (waiting().containsKey(card)) {
            database.write(connection -> update(connection, ABANDON, List.of(Stored.name(card))));
        }
    }

    public Map<Card, Attempt> waiting() {
        var waiting = new EnumMap<Card, Attempt>(Card.class);
        attempts("state = 'waiting'", List.of())
                .forEach(attempt -> attempt.card().ifPresent(card -> waiting.put(card, attempt)));
        return waiting;
    }

    /** Takes a waiting attempt over under a new token: a copy of Hunch that still has it open keeps its own result. */
    public Attempt claim(Attempt waiting) {
        Attempt claimed = waiting.withNewToken();
        List<Object> tokens = List.of(claimed.token(), waiting.token());
        return database.write(connection ->
                        update(connection, "UPDATE play SET token = ? WHERE token = ? AND state <> 'finished'", tokens))
                .map(changed -> claimed)
                .orElse(waiting);
    }

    /** The first attempt at each day's challenge, finished or not. */
    public List<Attempt> dailies() {
        return attempts("day IS NOT NULL AND origin <> 'replay'", List.of());
    }

    public boolean hasPlayed(Setup setup) {
        Map<String, Object> columns = Rows.of(setup);
        return !attempts(String.join(" = ? AND ", columns.keySet()) + " = ? LIMIT 1", columns.values())
                .isEmpty();
    }

    /** Passes on each finished or abandoned game, oldest first. */
    public void forEach(Consumer<Entry> reader) {
        NavigableMap<Long, Entry> page;
        long after = 0;
        do {
            page = select("state <> 'waiting' AND id > ? ORDER BY id LIMIT ?", List.of(after, PAGE));
            page.values().forEach(reader);
            after = page.isEmpty() ? after : page.lastKey();
        } while (page.size() == PAGE);
    }

    public void erase() {
        database.write(connection -> update(connection, "DELETE FROM play", List.of()));
    }

    private List<Attempt> attempts(String condition, Collection<Object> values) {
        return select("game <> 'lotto' AND " + condition, values).values().stream()
                .map(entry -> ((Entry.OfRound) entry).attempt())
                .toList();
    }

    private NavigableMap<Long, Entry> select(String condition, Collection<Object> values) {
        return database.read(connection -> {
                    var entries = new TreeMap<Long, Entry>();
                    try (PreparedStatement query =
                                    prepare(connection, "SELECT * FROM play WHERE " + condition, values);
                            ResultSet rows = query.executeQuery()) {
                        while (rows.next()) {
                            entries.put(rows.getLong("id"), Rows.read(rows));
                        }
                    }
                    return entries;
                })
                .orElseGet(TreeMap::new);
    }

    private int put(Connection connection, Map<String, Object> row) throws SQLException {
        OffsetDateTime now = OffsetDateTime.now(clock).truncatedTo(ChronoUnit.SECONDS);
        row.put("saved", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(now));
        String marks = String.join(", ", Collections.nCopies(row.size(), "?"));
        return update(
                connection,
                "REPLACE INTO play (" + String.join(", ", row.keySet()) + ") VALUES (" + marks + ")",
                row.values());
    }

    private static int update(Connection connection, String sql, Collection<Object> values) throws SQLException {
        try (PreparedStatement statement = prepare(connection, sql, values)) {
            return statement.executeUpdate();
        }
    }

    private static PreparedStatement prepare(Connection connection, String sql, Collection<Object> values)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        int index = 1;
        for (Object value : values) {
            statement.setObject(index++, value);
        }
        return statement;
    }
}
