package hunch.app.store;

import hunch.app.model.StoredNames;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Alphabet;
import hunch.core.guess.WordList;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The assignments that a teacher has set or brought in. */
public final class AssignmentRepository {
    static final Table TABLE = Table.shared("assignment", """
                    id TEXT NOT NULL UNIQUE, class TEXT, title TEXT NOT NULL, day TEXT NOT NULL,
                    position INTEGER NOT NULL, takes_local_work INTEGER NOT NULL,
                    instructions TEXT NOT NULL, alphabet TEXT, words TEXT""").migratedBy(SchoolMigration::assignments);

    private final History history;

    public AssignmentRepository(History history) {
        this.history = history;
    }

    /** The earliest first. */
    public List<TeacherAssignment> all() {
        return history.database().read(AssignmentRepository::all);
    }

    /** One that is there already keeps its class, title and instructions, if it has them. */
    public void add(TeacherAssignment added) {
        history.writeShared(sql -> add(sql, added));
    }

    public void change(String id, @Nullable String classId, String title) {
        history.writeShared(
                sql -> sql.update("UPDATE assignment SET class = ?, title = ? WHERE id = ?", classId, title, id));
    }

    public void setInstructions(String id, String instructions) {
        history.writeShared(sql -> sql.update("UPDATE assignment SET instructions = ? WHERE id = ?", instructions, id));
    }

    /** Deletes it with all that was handed in. */
    public void remove(String id) {
        history.delete(sql -> {
            sql.update("DELETE FROM hand_in WHERE assignment = ?", id);
            sql.update("DELETE FROM import_problem WHERE assignment = ?", id);
            sql.update("DELETE FROM assignment WHERE id = ?", id);
        });
    }

    static List<TeacherAssignment> all(Sql sql) throws SQLException {
        return sql.select("SELECT * FROM assignment ORDER BY day, position", List.of(), AssignmentRepository::read);
    }

    static void add(Sql sql, TeacherAssignment added) throws SQLException {
        Optional<WordList> list = added.assignment().ownList();
        sql.update(
                """
                INSERT INTO assignment VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                    class = coalesce(class, excluded.class), title = iif(title = '', excluded.title, title),
                    instructions = iif(instructions = '', excluded.instructions, instructions),
                    alphabet = excluded.alphabet, words = excluded.words,
                    takes_local_work = max(takes_local_work, excluded.takes_local_work)""",
                added.id(),
                added.classId(),
                added.title(),
                added.day().toString(),
                sql.number("SELECT max(position) FROM assignment") + 1,
                added.takesLocalWork(),
                added.instructions(),
                list.map(words -> StoredNames.name(words.alphabet())).orElse(null),
                list.map(WordList::text).orElse(null));
    }

    private static TeacherAssignment read(ResultSet row) throws SQLException {
        String alphabet = row.getString("alphabet");
        Optional<WordList> list = Optional.ofNullable(row.getString("words"))
                .map(words -> WordList.parse(words, StoredNames.constant(Alphabet.class, alphabet)));
        return new TeacherAssignment(
                Assignment.withId(row.getString("id"), list),
                row.getString("class"),
                row.getString("title"),
                row.getString("instructions"),
                LocalDate.parse(row.getString("day")),
                row.getBoolean("takes_local_work"));
    }
}
