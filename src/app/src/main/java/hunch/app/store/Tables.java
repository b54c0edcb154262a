package hunch.app.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Every table of the current format. They are migrated and merged in this order. */
final class Tables {
    static final List<Table> ALL = List.of(
            PlayerRepository.TABLE,
            WordLists.TABLE,
            OwnListRepository.WORDS,
            OwnListRepository.LETTERS,
            LessonRepository.LESSONS,
            LessonRepository.PUZZLES,
            ClassRepository.CLASSES,
            ClassRepository.PUPILS,
            ClassRepository.ALIASES,
            AssignmentRepository.TABLE,
            HandInRepository.TABLE,
            ProblemRepository.TABLE,
            DrawRepository.TABLE,
            RoundRepository.TABLE,
            DetectiveRepository.TABLE);

    static final List<Table> GAMES = ALL.stream().filter(Table::holdsGames).toList();

    private Tables() {}

    /** Games of every kind share one sequence of ids, which is the order of play. */
    static long nextGameId(Sql sql) throws SQLException {
        return 1 + sql.number("SELECT max(id) FROM (" + fromEachGameTable("max(id) AS id", "1") + ")");
    }

    /** A query for these columns of the games of every kind that meet a condition. */
    static String fromEachGameTable(String columns, String condition) {
        return GAMES.stream()
                .map(table -> "SELECT %s, '%s' AS source FROM %s WHERE %s"
                        .formatted(columns, table.name(), table.name(), condition))
                .collect(Collectors.joining(" UNION ALL "));
    }

    /** Gives a player's games new ids in the order of their times, after games from elsewhere have been added. */
    static void sortGames(Sql sql, long player) throws SQLException {
        long next = nextGameId(sql);
        for (Map.Entry<String, Long> game : sql.select(
                "SELECT source, id FROM (" + fromEachGameTable("id, saved", "player = ?1")
                        + ") ORDER BY unixepoch(saved), id",
                List.of(player),
                row -> Map.entry(row.getString(1), row.getLong(2)))) {
            sql.update("UPDATE " + game.getKey() + " SET id = ? WHERE id = ?", next++, game.getValue());
        }
    }
}
