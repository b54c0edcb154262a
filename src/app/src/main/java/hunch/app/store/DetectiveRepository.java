package hunch.app.store;

import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import hunch.core.detective.DetectiveSetup;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** One player's cases and rounds of Detective. */
public final class DetectiveRepository {
    static final Table TABLE = Table.games("detective", """
                    sequence INTEGER NOT NULL, state TEXT NOT NULL, begun_as TEXT NOT NULL, origin TEXT NOT NULL,
                    day TEXT, level INTEGER, picks INTEGER NOT NULL, pool INTEGER NOT NULL, allowed INTEGER,
                    seed INTEGER NOT NULL, draw TEXT NOT NULL, played TEXT NOT NULL, gave_up INTEGER NOT NULL,
                    marked_in TEXT NOT NULL, marked_out TEXT NOT NULL, pencil TEXT NOT NULL,
                    hints INTEGER NOT NULL, hinted_balls TEXT NOT NULL, skill INTEGER, medal TEXT NOT NULL""")
            .index("setup", "(player, seed)")
            .checkedBy(DetectiveRepository::read)
            .mergedBy(DetectiveWriter::merge);

    private final History history;

    public DetectiveRepository(History history) {
        this.history = history;
    }

    /** Gives the origin that the game has in the history. An unfinished game waits. */
    public Origin save(DetectiveAttempt attempt) {
        return save(attempt, SavedState.WAITING);
    }

    /** Records an unfinished game as abandoned, until it is saved with more tickets. */
    public void abandon(DetectiveAttempt attempt) {
        save(attempt, SavedState.ABANDONED);
    }

    public Optional<DetectiveAttempt> find(String token) {
        return select("token = ?", token).stream().findFirst();
    }

    /** The games that wait, the latest played first. */
    public List<DetectiveAttempt> waiting() {
        return select("state = 'waiting' ORDER BY id DESC");
    }

    /** The games that are finished or given up, the latest first. */
    public List<DetectiveAttempt> ended() {
        return select("state <> 'waiting' ORDER BY id DESC");
    }

    /** The latest game that no code or date set. */
    public Optional<DetectiveAttempt> latestChosen() {
        return select("begun_as IN ('fresh', 'seeded') ORDER BY id DESC LIMIT 1").stream()
                .findFirst();
    }

    /** The first attempt at each daily case, finished or not. */
    public List<DailyResult> dailies() {
        return select("day IS NOT NULL AND origin <> 'replay' ORDER BY day, id").stream()
                .map(attempt -> new DailyResult(
                        DailyKind.DETECTIVE,
                        Objects.requireNonNull(attempt.start().day()),
                        attempt.isOver() ? DailyResult.State.FINISHED : DailyResult.State.WAITING,
                        attempt.medal(),
                        attempt.progress().played().size(),
                        attempt.start().origin() == Origin.DAILY))
                .toList();
    }

    /** The first attempts at daily cases that are finished or given up, the latest day first. */
    public List<DetectiveAttempt> endedDailies() {
        return select("day IS NOT NULL AND origin <> 'replay' AND state <> 'waiting' ORDER BY day DESC");
    }

    public Optional<DetectiveAttempt> firstAttemptOn(LocalDate day) {
        return select("day = ? AND origin <> 'replay'", day.toString()).stream().findFirst();
    }

    /** Every attempt at one case or round, the latest first. */
    public List<DetectiveAttempt> attemptsAt(DetectiveSetup setup) {
        return select("seed = ? ORDER BY id DESC", setup.seed()).stream()
                .filter(attempt -> attempt.start().setup().equals(setup))
                .toList();
    }

    static HistoryItem.OfDetective read(ResultSet row) throws SQLException {
        return new HistoryItem.OfDetective(History.time(row), DetectiveRows.read(Sql.cells(row)));
    }

    private Origin save(DetectiveAttempt attempt, SavedState unfinished) {
        Map<String, Object> row = DetectiveRows.columns(attempt);
        row.put("player", history.player());
        row.put("saved", history.now());
        row.put("sequence", history.clock().millis());
        row.put("state", StoredNames.name(attempt.isOver() ? SavedState.FINISHED : unfinished));
        var origin = new AtomicReference<>(attempt.start().origin());
        history.write(sql -> {
            var written = new LinkedHashMap<>(row);
            DetectiveWriter.save(sql, written);
            DetectiveWriter.storedOrigin(sql, written).ifPresent(origin::set);
        });
        return Objects.requireNonNull(origin.get());
    }

    private List<DetectiveAttempt> select(String condition, Object... values) {
        return history.select(
                "SELECT * FROM detective WHERE player = " + history.player() + " AND " + condition,
                List.of(values),
                row -> read(row).attempt());
    }
}
