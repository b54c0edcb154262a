package hunch.app.store;

import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import hunch.core.detective.DetectiveProgress;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows of the table {@code detective}, by the rules that {@link RoundWriter} and {@link FirstAttempts} have for
 * rounds: each way that a game was taken keeps a row, and the attempt at a code or a day that ended first counts.
 */
final class DetectiveWriter {
    private static final List<String> CHALLENGE = List.of("player", "seed", "level", "picks", "allowed", "draw", "day");
    private static final String SAME_CHALLENGE = String.join(" IS ? AND ", CHALLENGE) + " IS ?";
    private static final String RIVALS = " FROM detective WHERE " + FirstAttempts.CANDIDATE + " AND " + SAME_CHALLENGE;

    private DetectiveWriter() {}

    /** Stores a game that is being played here, in place of its earlier state. */
    static void save(Sql sql, Map<String, Object> row) throws SQLException {
        if (abandonIfReplayed(sql, row)) {
            row.put("token", row.get("token") + FirstAttempts.REPLAY_SUFFIX);
            row.put("begun_as", FirstAttempts.REPLAY);
        }
        // After every rival, whatever the clock says.
        long latest = sql.number("SELECT max(sequence)" + RIVALS, challenge(row));
        row.put("sequence", Math.max(sequence(row), latest + 1));
        // The origin that a window knows may be one that a merge has changed, and may change back.
        sql.texts("SELECT begun_as FROM detective WHERE token = ?", row.get("token"))
                .forEach(first -> row.put("begun_as", first));
        // Help that another window was given would serve this one too.
        long mostHints = sql.number("SELECT max(hints)" + RIVALS + " AND state <> 'finished'", challenge(row));
        if (DetectiveRows.state(row) == SavedState.FINISHED
                && DetectiveRows.read(row).progress().hints() < mostHints) {
            row.put("begun_as", FirstAttempts.REPLAY);
        }
        merge(sql, row, true);
    }

    /** The origin of the row that holds this game as it stands, whichever branch that is. */
    static Optional<Origin> storedOrigin(Sql sql, Map<String, Object> row) throws SQLException {
        return sql
                .texts(
                        "SELECT origin FROM detective WHERE " + RoundWriter.SAME_GAME
                                + " AND played = ?2 AND hints = ?3 AND gave_up = ?4",
                        RoundWriter.root(String.valueOf(row.get("token"))),
                        row.get("played"),
                        row.get("hints"),
                        row.get("gave_up"))
                .stream()
                .findFirst()
                .map(name -> StoredNames.constant(Origin.class, name));
    }

    /** Adds a game from a player's file, and returns whether it was new or further along. */
    static boolean merge(Sql sql, Map<String, Object> row) throws SQLException {
        return merge(sql, row, false);
    }

    /** As {@link FirstAttempts#abandonIfReplayed}. */
    private static boolean abandonIfReplayed(Sql sql, Map<String, Object> row) throws SQLException {
        String replays = " FROM detective WHERE begun_as = 'replay' AND (played <> draw OR hints > 0) AND ";
        String abandon = """
            UPDATE detective SET state = 'abandoned'
            WHERE token = ? AND origin IN ('code', 'daily', 'late_daily') AND state <> 'finished' AND played <> ?""";
        return sql.number("SELECT count(*)" + replays + SAME_CHALLENGE, challenge(row)) > 0
                && sql.update(abandon, row.get("token"), row.get("played")) > 0;
    }

    private static boolean merge(Sql sql, Map<String, Object> row, boolean playedHere) throws SQLException {
        String token = RoundWriter.root(String.valueOf(row.get("token")));
        for (int branch = 0; branch < RoundWriter.MOST_BRANCHES; branch++, token += "+") {
            List<Map<String, Object>> stored =
                    sql.select("SELECT * FROM detective WHERE token = ?", List.of(token), found -> {
                        DetectiveRepository.read(found);
                        return Sql.cells(found);
                    });
            if (!stored.isEmpty() && supersedes(stored.get(0), row, playedHere)) {
                return false;
            }
            if (stored.isEmpty() || leadsTo(stored.get(0), row)) {
                put(sql, row, token);
                return true;
            }
        }
        return false;
    }

    private static void put(Sql sql, Map<String, Object> row, String token) throws SQLException {
        row.put("token", token);
        row.put("id", Tables.nextGameId(sql));
        row.put("origin", String.valueOf(row.get("begun_as")));
        sql.insert("REPLACE", "detective", row);
        List<String> rivals =
                sql.texts("SELECT token" + RIVALS + " ORDER BY state = 'waiting', sequence, token", challenge(row));
        for (String rival : rivals) {
            sql.update(
                    "UPDATE detective SET origin = iif(?, begun_as, 'replay') WHERE token = ?",
                    rival.equals(rivals.get(0)),
                    rival);
        }
    }

    /** Whether the stored row has all that the new one has. Of two that differ in marks alone, the later stays. */
    private static boolean supersedes(Map<String, Object> stored, Map<String, Object> arrived, boolean playedHere) {
        if (!leadsTo(arrived, stored)) {
            return false;
        }
        boolean newerMarks = DetectiveRows.state(stored) != SavedState.FINISHED
                && (playedHere || sequence(arrived) > sequence(stored));
        return !leadsTo(stored, arrived) || !newerMarks;
    }

    private static boolean leadsTo(Map<String, Object> earlier, Map<String, Object> later) {
        DetectiveProgress from = DetectiveRows.read(earlier).progress();
        DetectiveProgress to = DetectiveRows.read(later).progress();
        return from.leadsTo(to)
                && (DetectiveRows.state(earlier) != SavedState.FINISHED
                        || (DetectiveRows.state(later) == SavedState.FINISHED && to.leadsTo(from)));
    }

    private static long sequence(Map<String, Object> row) {
        return row.get("sequence") instanceof Number number ? number.longValue() : 0;
    }

    private static @Nullable Object[] challenge(Map<String, Object> row) {
        return CHALLENGE.stream().map(row::get).toArray();
    }
}
