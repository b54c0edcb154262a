package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.core.challenge.PlayerName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The first attempts at assignments, by the name that they were begun under. An assignment's secrets follow from that
 * name, so these rounds outlast their player: after a removal they belong to nobody, until the name begins again.
 */
public final class AssignedRounds {
    private static final String OF_CODE = "task_code = ? AND origin <> 'replay'";

    private final History history;

    AssignedRounds(History history) {
        this.history = history;
    }

    /** The codes of the assignments that the player has begun, in the order of the codes. */
    public List<String> begun() {
        return history.select(
                "SELECT DISTINCT task_code FROM round WHERE task_code IS NOT NULL AND player = ? ORDER BY task_code",
                List.of(history.player()),
                row -> row.getString(1));
    }

    /** The names that each assignment was begun under on this machine, by its code. */
    public Map<String, Set<PlayerName>> pupils() {
        return history
                .select(
                        "SELECT DISTINCT task_code, task_pupil FROM round WHERE task_code IS NOT NULL",
                        List.of(),
                        row -> Map.entry(row.getString("task_code"), pupil(row)))
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())));
    }

    /** Each pupil's rounds of an assignment, in order. Players who have been removed are among them. */
    public List<List<Attempt>> everyone(String code) {
        Database database = history.database();
        var pupils = new LinkedHashMap<List<Object>, List<Attempt>>();
        database.read(sql -> sql.select(
                        "SELECT * FROM round WHERE " + OF_CODE + " ORDER BY player, id",
                        List.of(code),
                        row -> Map.entry(
                                List.<Object>of(row.getLong("player"), pupil(row)),
                                database.roundReader(sql).read(row).attempt())))
                .forEach(round -> pupils.computeIfAbsent(round.getKey(), pupil -> new ArrayList<>())
                        .add(round.getValue()));
        return pupils.values().stream().map(AssignedRounds::firstOfEach).toList();
    }

    /**
     * Gives the player the rounds that were played under this name by someone who has since been removed or renamed.
     * A player who has begun the assignment keeps their own.
     */
    public void adopt(String code, PlayerName pupil) {
        long player = history.player();
        history.write(sql -> {
            if (sql.number("SELECT count(*) FROM round WHERE task_code = ? AND player = ?", code, player) == 0) {
                for (long id : idsOf(sql, pupil, OF_CODE, code)) {
                    sql.update("UPDATE round SET player = ? WHERE id = ?", player, id);
                }
                FirstAttempts.settle(sql, player);
            }
        });
    }

    /** Deletes every round of an assignment that was played under this name. */
    public void deleteWork(String code, PlayerName pupil) {
        history.delete(sql -> {
            for (long id : idsOf(sql, pupil, "task_code = ?", code)) {
                sql.update("DELETE FROM round WHERE id = ?", id);
            }
            WordLists.dropUnused(sql);
        });
    }

    /** Stores an assignment's round even if another window has removed the player, since its secret is now known. */
    void write(Database.Change change) {
        long player = history.player();
        history.writeShared(sql -> {
            change.make(sql);
            if (!PlayerRepository.exists(sql, player)) {
                disown(sql, player);
                sql.update("DELETE FROM round WHERE player = ?", player);
            }
        });
    }

    /** Takes a player's first attempts out of the way of their removal. */
    static void disown(Sql sql, long player) throws SQLException {
        sql.update(
                "UPDATE round SET player = NULL WHERE player = ? AND task_code IS NOT NULL AND origin <> 'replay'",
                player);
    }

    /** Gives a player the ownerless rounds of the assignments and names that their own rounds have. */
    static void reclaim(Sql sql, long player) throws SQLException {
        for (Map.Entry<String, PlayerName> begun :
                sql.select("""
                SELECT DISTINCT task_code, task_pupil FROM round WHERE player = ? AND task_code IN (
                    SELECT task_code FROM round WHERE player IS NULL AND task_code IS NOT NULL)""", List.of(player), row -> Map.entry(row.getString("task_code"), pupil(row)))) {
            for (long id : idsOf(sql, begun.getValue(), "task_code = ? AND player IS NULL", begun.getKey())) {
                sql.update("UPDATE round SET player = ? WHERE id = ?", player, id);
            }
        }
    }

    static List<Attempt> firstOfEach(List<Attempt> attempts) {
        var first = new TreeMap<Integer, Attempt>();
        attempts.forEach(attempt ->
                first.putIfAbsent(Objects.requireNonNull(attempt.assigned()).index(), attempt));
        return List.copyOf(first.values());
    }

    private static List<Long> idsOf(Sql sql, PlayerName pupil, String condition, String code) throws SQLException {
        return sql
                .select(
                        "SELECT id, task_pupil FROM round WHERE " + condition,
                        List.of(code),
                        row -> Map.entry(row.getLong("id"), pupil(row)))
                .stream()
                .filter(round -> round.getValue().equals(pupil))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static PlayerName pupil(ResultSet row) throws SQLException {
        return PlayerName.of(Objects.requireNonNullElse(row.getString("task_pupil"), ""));
    }
}
