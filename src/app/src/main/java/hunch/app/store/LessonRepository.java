package hunch.app.store;

import hunch.app.model.LessonProgress;
import hunch.app.model.StoredNames;
import hunch.core.coach.Medal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where a player stands in each step of Learn, by the step's stored name, and in the puzzles. */
public final class LessonRepository {
    // The steps of format 2 that have since been renamed or merged.
    private static final Map<String, String> NEW_NAMES = Map.of(
            "the_race", "half_again",
            "no_room", "doubling",
            "thirty_one", "doubling",
            "a_sure_win", "room_to_spare",
            "off_centre", "by_weight",
            "whole_round", "beat_the_liar",
            "in_a_row", "no_lucky_numbers",
            "no_ball_is_due", "no_lucky_numbers");
    // For each of format 2's nine levels, the one that now holds its puzzles. A level is two points of rating.
    private static final List<Integer> NEW_LEVELS = List.of(1, 1, 2, 2, 2, 3, 4, 5, 6);
    private static final String OLD_PREFIX = "learn/";
    private static final String OLD_PUZZLES = "puzzles";

    static final Table LESSONS = Table.personal("lesson", """
                    player INTEGER NOT NULL, name TEXT NOT NULL, medal TEXT NOT NULL,
                    streak INTEGER NOT NULL, misses INTEGER NOT NULL, UNIQUE (player, name)""")
            .onConflict("""
                    DO UPDATE SET medal = excluded.medal
                    WHERE instr('none bronze silver gold', excluded.medal) > instr('none bronze silver gold', medal)""")
            .checkedBy(LessonRepository::progress)
            .migratedBy(LessonRepository::migrateLessons);

    static final Table PUZZLES = Table.personal("puzzle", "player INTEGER NOT NULL UNIQUE, rating INTEGER NOT NULL")
            .onConflict("DO UPDATE SET rating = excluded.rating WHERE excluded.rating > rating")
            .migratedBy(LessonRepository::migratePuzzles);

    private final History history;

    public LessonRepository(History history) {
        this.history = history;
    }

    public Map<String, LessonProgress> lessons() {
        return history
                .select(
                        "SELECT * FROM lesson WHERE player = ?",
                        List.of(history.player()),
                        row -> Map.entry(row.getString("name"), progress(row)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Never takes a better medal away, though the caller may not know of it. */
    public void save(String lesson, LessonProgress progress) {
        history.write(sql -> {
            sql.update("""
                    INSERT INTO lesson VALUES (?, ?, 'none', ?, ?)
                    ON CONFLICT DO UPDATE SET streak = excluded.streak, misses = excluded.misses""", history.player(), lesson, progress.streak(), progress.misses());
            award(sql, history.player(), lesson, progress.medal());
        });
    }

    public int puzzleRating() {
        return history.first(
                        "SELECT rating FROM puzzle WHERE player = ?", List.of(history.player()), row -> row.getInt(1))
                .orElse(0);
    }

    public void savePuzzleRating(int rating) {
        history.write(sql -> sql.update("REPLACE INTO puzzle VALUES (?, ?)", history.player(), rating));
    }

    private static LessonProgress progress(ResultSet row) throws SQLException {
        return new LessonProgress(
                StoredNames.constant(Medal.class, row.getString("medal")), row.getInt("streak"), row.getInt("misses"));
    }

    private static void award(Sql sql, long player, String lesson, Medal medal) throws SQLException {
        LESSONS.merge(
                sql,
                player,
                Map.of("player", player, "name", lesson, "medal", StoredNames.name(medal), "streak", 0, "misses", 0));
    }

    private static void migrateLessons(Sql sql) throws SQLException {
        for (ShelfRow old : ShelfRow.under(sql, OLD_PREFIX)) {
            if (!old.key().equals(OLD_PUZZLES)) {
                award(sql, old.player(), NEW_NAMES.getOrDefault(old.key(), old.key()), Medal.BRONZE);
            }
        }
    }

    private static void migratePuzzles(Sql sql) throws SQLException {
        for (ShelfRow old : ShelfRow.under(sql, OLD_PREFIX)) {
            if (old.key().equals(OLD_PUZZLES) && old.text().matches("\\d{1,4}")) {
                int rating = Math.min(Integer.parseInt(old.text()), 2 * NEW_LEVELS.size() - 1);
                sql.update(
                        "REPLACE INTO puzzle VALUES (?, ?)",
                        old.player(),
                        2 * (NEW_LEVELS.get(rating / 2) - 1) + rating % 2);
            }
        }
    }
}
