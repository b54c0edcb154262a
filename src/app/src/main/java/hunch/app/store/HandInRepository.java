package hunch.app.store;

import hunch.app.model.StoredHandIn;
import hunch.app.model.StoredNames;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Understanding;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The lines that pupils have handed in. The same line twice is one row. */
public final class HandInRepository {
    static final Table TABLE = Table.shared("hand_in", """
                    assignment TEXT NOT NULL, name TEXT NOT NULL, name_key TEXT NOT NULL, code TEXT NOT NULL,
                    understands TEXT NOT NULL, style TEXT, skill INTEGER, pupil TEXT, played_here INTEGER NOT NULL,
                    UNIQUE (assignment, name_key, code)""").migratedBy(SchoolMigration::handIns);

    private static final String ONE_LINE = " WHERE assignment = ? AND name_key = ? AND code = ?";

    private final History history;

    public HandInRepository(History history) {
        this.history = history;
    }

    /** In the order that they came in. */
    public List<StoredHandIn> all() {
        return history.database().read(HandInRepository::all);
    }

    /** The names under which every round of an assignment has been played on this machine, by the assignment's id. */
    public List<Map.Entry<String, PlayerName>> finishedHere() {
        return history.select("""
                SELECT task_code, task_pupil FROM round
                WHERE task_code IS NOT NULL AND origin <> 'replay' AND state = 'finished'
                GROUP BY task_code, task_pupil HAVING count(DISTINCT task_index) = max(task_rounds)""", List.of(), row -> Map.entry(row.getString(1), PlayerName.of(row.getString(2))));
    }

    public void add(List<StoredHandIn> handIns) {
        if (!handIns.isEmpty()) {
            history.writeShared(sql -> {
                for (StoredHandIn handIn : handIns) {
                    add(sql, handIn);
                }
            });
        }
    }

    /** Says whose a line is, or with null leaves that to its name again. */
    public void giveTo(StoredHandIn line, @Nullable String pupilId) {
        history.writeShared(sql -> sql.update(
                "UPDATE hand_in SET pupil = ?" + ONE_LINE,
                pupilId,
                line.assignmentId(),
                line.name().key(),
                line.code()));
    }

    static List<StoredHandIn> all(Sql sql) throws SQLException {
        // A term repeats a few dozen names a thousand times, and reading a name is slow.
        var names = new HashMap<String, PlayerName>();
        return sql.select(
                "SELECT assignment, name, code, understands, style, skill, pupil, played_here FROM hand_in ORDER BY rowid",
                List.of(),
                row -> new StoredHandIn(
                        row.getString("assignment"),
                        names.computeIfAbsent(row.getString("name"), PlayerName::of),
                        row.getString("code"),
                        StoredNames.constant(Understanding.class, row.getString("understands")),
                        Optional.ofNullable(row.getString("style"))
                                .map(style -> StoredNames.constant(GuessingStyle.class, style)),
                        row.getObject("skill") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("skill")),
                        row.getString("pupil"),
                        row.getBoolean("played_here")));
    }

    static void add(Sql sql, StoredHandIn line) throws SQLException {
        sql.update(
                """
                INSERT INTO hand_in VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                    pupil = coalesce(pupil, excluded.pupil), played_here = max(played_here, excluded.played_here)""",
                line.assignmentId(),
                line.name().text(),
                line.name().key(),
                line.code(),
                StoredNames.name(line.understanding()),
                line.style().map(StoredNames::name).orElse(null),
                line.skill().isPresent() ? line.skill().getAsInt() : null,
                line.pupilId(),
                line.playedHere());
    }

    static void remove(Sql sql, StoredHandIn line) throws SQLException {
        sql.update(
                "DELETE FROM hand_in" + ONE_LINE,
                line.assignmentId(),
                line.name().key(),
                line.code());
    }
}
