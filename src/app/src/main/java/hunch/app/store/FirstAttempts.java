package hunch.app.store;

import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a player's attempts at one code, daily or assignment round is the first: the one that ended first.
 * The others get the origin {@code replay}. {@code begun_as} keeps the origin that each had, so a merge can decide
 * again and reach the same answer on every machine.
 */
final class FirstAttempts {
    static final String REPLAY = StoredNames.name(Origin.REPLAY);

    /** Added to the token of a first attempt that goes on as a replay, which then has a row of its own. */
    static final String REPLAY_SUFFIX = "-replay";

    private static final List<String> FIRST_ORIGINS = Stream.of(Origin.CODE, Origin.DAILY, Origin.LATE_DAILY)
            .map(StoredNames::name)
            .toList();
    static final String CANDIDATE = "begun_as IN ('" + String.join("', '", FIRST_ORIGINS) + "')";
    private static final String SETTLE = """
            UPDATE round SET origin = iif(place = 1, begun_as, 'replay')
            FROM (SELECT id AS ranked, row_number() OVER (
                      PARTITION BY game, day, task_code, task_index,
                          iif(day IS NULL AND task_code IS NULL, %s, NULL)
                      ORDER BY state = 'waiting', sequence, rtrim(token, '+'), moves) AS place
                  FROM round WHERE %s AND %s)
            WHERE id = ranked AND origin <> iif(place = 1, begun_as, 'replay')""";

    private FirstAttempts() {}

    /** Places a row that is about to be saved after every stored attempt at its challenge, whatever the clock says. */
    static void rank(Sql sql, Map<String, Object> row) throws SQLException {
        if (!isCandidate(row)) {
            return;
        }
        String rivals = " FROM round WHERE " + CANDIDATE + " AND " + sameChallenge(row);
        long latest = sql.number("SELECT max(sequence)" + rivals, values(row));
        row.computeIfPresent("sequence", (column, now) -> Math.max((Long) now, latest + 1));

        // An attempt that is further along has given clues which this one could use.
        long furthest = sql.number("SELECT max(tries)" + rivals + " AND state <> 'finished'", values(row));
        if (!StoredNames.name(SavedState.WAITING).equals(row.get("state"))
                && row.get("tries") instanceof Integer tries
                && tries < furthest) {
            row.put("begun_as", REPLAY);
        }
    }

    /**
     * Gives up an unfinished first attempt if a replay has given clues since its last guess, and returns whether this
     * row, which has other guesses, is therefore a replay. A replay that won at once and unaided has given none.
     */
    static boolean abandonIfReplayed(Sql sql, Map<String, Object> row) throws SQLException {
        if (!isCandidate(row) || row.containsKey("task_code")) {
            return false;
        }
        String replays = " FROM round WHERE begun_as = 'replay' AND (tries > won OR hinted) AND " + sameChallenge(row);
        String abandon = """
            UPDATE round SET state = 'abandoned'
            WHERE token = ? AND origin <> 'replay' AND state <> 'finished' AND moves <> ?""";
        return sql.number("SELECT count(*)" + replays, values(row)) > 0
                && sql.update(abandon, row.get("token"), row.get("moves")) > 0;
    }

    /** Decides the challenge of a row that has just been saved. */
    static void settle(Sql sql, Map<String, Object> row) throws SQLException {
        if (isCandidate(row) || REPLAY.equals(row.get("begun_as"))) {
            settle(sql, sameChallenge(row), values(row));
        }
    }

    /** Decides all of a player's challenges. */
    static void settle(Sql sql, long player) throws SQLException {
        settle(sql, "player = ?", player);
    }

    private static void settle(Sql sql, String condition, Object... values) throws SQLException {
        String setup = RoundRepository.SETUP.stream()
                .map(column -> "quote(" + column + ")")
                .collect(Collectors.joining(" || ' ' || "));
        sql.update(SETTLE.formatted(setup, CANDIDATE, condition), values);
    }

    private static boolean isCandidate(Map<String, Object> row) {
        return FIRST_ORIGINS.contains(String.valueOf(row.get("begun_as")));
    }

    private static String sameChallenge(Map<String, Object> row) {
        return identity(row).stream()
                .map(column -> column + (row.containsKey(column) ? " = ?" : " IS ?"))
                .collect(Collectors.joining(" AND "));
    }

    private static @Nullable Object[] values(Map<String, Object> row) {
        return identity(row).stream().map(row::get).toArray();
    }

    private static List<String> identity(Map<String, Object> row) {
        var columns = new ArrayList<>(List.of("player", "game", "day", "task_code", "task_index"));
        if (!row.containsKey("day") && !row.containsKey("task_code")) {
            columns.addAll(RoundRepository.SETUP);
        }
        return columns;
    }
}
