package hunch.app.store;

import static hunch.app.store.Database.update;

import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Entry;
import hunch.app.model.Group;
import hunch.app.model.Origin;
import hunch.app.model.Stored;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import java.sql.Connection;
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
        return attempts("day IS NOT NULL AND origin <> 'replay' ORDER BY day, id", List.of());
    }

    public boolean hasPlayed(Setup setup) {
        Map<String, Object> columns = Rows.of(setup);
        return !attempts(String.join(" = ? AND ", columns.keySet()) + " = ? LIMIT 1", columns.values())
                .isEmpty();
    }

    /** Passes on each finished or abandoned game, oldest first. */
    public void forEach(Consumer<Entry> reader) {
        List<Map.Entry<Long, Entry>> page;
        long after = 0;
        do {
            page = database.select(
                    "SELECT * FROM play WHERE state <> 'waiting' AND id > ? ORDER BY id LIMIT ?",
                    List.of(after, PAGE),
                    row -> Map.entry(row.getLong("id"), Rows.read(row)));
            for (Map.Entry<Long, Entry> line : page) {
                reader.accept(line.getValue());
                after = line.getKey();
            }
        } while (page.size() == PAGE);
    }

    /** Newest first. */
    public List<Entry.OfRound> recent(Group group, int count) {
        return rounds(Group.CONDITION + " ORDER BY id DESC LIMIT " + count, group.values());
    }

    public Totals totals() {
        return new Totals(database);
    }

    public void erase() {
        database.write(connection -> update(connection, "DELETE FROM play", List.of()));
    }

    private List<Attempt> attempts(String condition, Collection<Object> values) {
        return rounds(condition, values).stream().map(Entry.OfRound::attempt).toList();
    }

    private List<Entry.OfRound> rounds(String condition, Collection<Object> values) {
        return database.select("SELECT * FROM play WHERE game <> 'lotto' AND " + condition, values, row ->
                (Entry.OfRound) Rows.read(row));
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
}
