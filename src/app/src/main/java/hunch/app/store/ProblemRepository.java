package hunch.app.store;

import hunch.app.model.ImportProblem;
import hunch.app.model.StoredNames;
import java.sql.SQLException;
import java.util.List;

/** What was handed in and earned no mark. */
public final class ProblemRepository {
    static final Table TABLE = Table.shared("import_problem", """
                    cause TEXT NOT NULL, source TEXT NOT NULL, line INTEGER NOT NULL, text TEXT NOT NULL,
                    assignment TEXT, dismissed INTEGER NOT NULL, UNIQUE (cause, source, text)""").migratedBy(SchoolMigration::problems);

    private static final String ONE_PROBLEM = " WHERE cause = ? AND source = ? AND text = ?";

    private final History history;

    public ProblemRepository(History history) {
        this.history = history;
    }

    /** In the order that they came in. */
    public List<ImportProblem> open() {
        return select("NOT dismissed");
    }

    public List<ImportProblem> all() {
        return select("1");
    }

    public void add(List<ImportProblem> problems) {
        if (!problems.isEmpty()) {
            history.writeShared(sql -> {
                for (ImportProblem problem : problems) {
                    add(sql, problem);
                }
            });
        }
    }

    /** A row of an assignment's form is remembered, so that it does not come back with the next download of the form. */
    public void dismiss(List<ImportProblem> problems) {
        if (!problems.isEmpty()) {
            history.writeShared(sql -> {
                for (ImportProblem problem : problems) {
                    if (problem.assignmentId() == null
                            || problem.text().isEmpty()
                            || problem.source().isEmpty()) {
                        remove(sql, problem);
                    } else {
                        sql.update("UPDATE import_problem SET dismissed = 1" + ONE_PROBLEM, key(problem));
                    }
                }
            });
        }
    }

    static void add(Sql sql, ImportProblem problem) throws SQLException {
        sql.update(
                "INSERT OR IGNORE INTO import_problem VALUES (?, ?, ?, ?, ?, 0)",
                StoredNames.name(problem.cause()),
                problem.source(),
                problem.line(),
                problem.text(),
                problem.assignmentId());
    }

    static void remove(Sql sql, ImportProblem problem) throws SQLException {
        sql.update("DELETE FROM import_problem" + ONE_PROBLEM, key(problem));
    }

    private List<ImportProblem> select(String condition) {
        return history.select(
                "SELECT * FROM import_problem WHERE " + condition + " ORDER BY rowid",
                List.of(),
                row -> new ImportProblem(
                        StoredNames.constant(ImportProblem.Cause.class, row.getString("cause")),
                        row.getString("source"),
                        row.getInt("line"),
                        row.getString("text"),
                        row.getString("assignment")));
    }

    private static Object[] key(ImportProblem problem) {
        return new Object[] {StoredNames.name(problem.cause()), problem.source(), problem.text()};
    }
}
