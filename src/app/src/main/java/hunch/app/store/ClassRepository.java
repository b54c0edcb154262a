package hunch.app.store;

import hunch.app.model.ClassContents;
import hunch.app.model.ImportProblem;
import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.PlayerName;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The teacher's classes, their pupils and the other names that those go by. */
public final class ClassRepository {
    static final Table CLASSES = Table.shared("class", "id TEXT NOT NULL UNIQUE, name TEXT NOT NULL");
    static final Table PUPILS = Table.shared(
            "pupil", "id TEXT NOT NULL UNIQUE, class TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL");
    static final Table ALIASES =
            Table.shared("pupil_alias", "pupil TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (pupil, name)");

    private final History history;

    public ClassRepository(History history) {
        this.history = history;
    }

    /** In the order of their names. */
    public List<SchoolClass> all() {
        return history.database().read(ClassRepository::all);
    }

    /** Adds the class, pupils and aliases that are new, with the pupils at the end of the register. */
    public void add(SchoolClass added) {
        history.writeShared(sql -> add(sql, added));
    }

    public void rename(String classId, String name) {
        history.writeShared(sql -> sql.update("UPDATE class SET name = ? WHERE id = ?", name, classId));
    }

    /** Deletes the register. Its assignments stay, under no class. */
    public void remove(String classId) {
        history.delete(sql -> {
            for (String pupil : sql.texts("SELECT id FROM pupil WHERE class = ?", classId)) {
                removePupil(sql, pupil);
            }
            sql.update("UPDATE assignment SET class = NULL WHERE class = ?", classId);
            sql.update("DELETE FROM class WHERE id = ?", classId);
        });
    }

    /** Stores a pupil's name and aliases. */
    public void change(Pupil pupil) {
        history.writeShared(sql -> {
            if (sql.update("UPDATE pupil SET name = ? WHERE id = ?", pupil.name(), pupil.id()) > 0) {
                sql.update("DELETE FROM pupil_alias WHERE pupil = ?", pupil.id());
                addAliases(sql, pupil);
            }
        });
    }

    /** Deletes a pupil with these hand-ins and problems, all or nothing. */
    public void removePupil(String pupilId, List<StoredHandIn> handIns, List<ImportProblem> problems) {
        history.delete(sql -> {
            for (StoredHandIn handIn : handIns) {
                HandInRepository.remove(sql, handIn);
            }
            for (ImportProblem problem : problems) {
                ProblemRepository.remove(sql, problem);
            }
            removePupil(sql, pupilId);
        });
    }

    /** Adds what is new in another machine's class, all or nothing. */
    public void merge(ClassContents contents) {
        history.writeShared(sql -> merge(sql, contents));
    }

    static void merge(Sql sql, ClassContents contents) throws SQLException {
        add(sql, contents.schoolClass());
        for (TeacherAssignment assignment : contents.assignments()) {
            AssignmentRepository.add(sql, assignment);
        }
        for (StoredHandIn handIn : contents.handIns()) {
            HandInRepository.add(sql, handIn);
        }
    }

    static List<SchoolClass> all(Sql sql) throws SQLException {
        Map<String, List<PlayerName>> aliases = grouped(sql.select(
                "SELECT pupil, name FROM pupil_alias ORDER BY rowid",
                List.of(),
                row -> Map.entry(row.getString(1), PlayerName.of(row.getString(2)))));
        Map<String, List<Pupil>> pupils = grouped(sql.select(
                "SELECT class, id, name FROM pupil ORDER BY position",
                List.of(),
                row -> Map.entry(
                        row.getString(1),
                        new Pupil(
                                row.getString(2),
                                row.getString(3),
                                aliases.getOrDefault(row.getString(2), List.of())))));
        return sql.select(
                "SELECT id, name FROM class ORDER BY name COLLATE NOCASE, id",
                List.of(),
                row -> new SchoolClass(
                        row.getString(1), row.getString(2), pupils.getOrDefault(row.getString(1), List.of())));
    }

    private static void add(Sql sql, SchoolClass added) throws SQLException {
        sql.update("INSERT OR IGNORE INTO class VALUES (?, ?)", added.id(), added.name());
        long position = sql.number("SELECT max(position) FROM pupil WHERE class = ?", added.id());
        for (Pupil pupil : added.pupils()) {
            sql.update(
                    "INSERT OR IGNORE INTO pupil VALUES (?, ?, ?, ?)",
                    pupil.id(),
                    added.id(),
                    ++position,
                    pupil.name());
            addAliases(sql, pupil);
        }
    }

    private static void addAliases(Sql sql, Pupil pupil) throws SQLException {
        for (PlayerName alias : pupil.aliases()) {
            sql.update("INSERT OR IGNORE INTO pupil_alias VALUES (?, ?)", pupil.id(), alias.text());
        }
    }

    private static void removePupil(Sql sql, String pupilId) throws SQLException {
        sql.update("UPDATE hand_in SET pupil = NULL WHERE pupil = ?", pupilId);
        sql.update("DELETE FROM pupil_alias WHERE pupil = ?", pupilId);
        sql.update("DELETE FROM pupil WHERE id = ?", pupilId);
    }

    private static <T> Map<String, List<T>> grouped(List<Map.Entry<String, T>> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }
}
