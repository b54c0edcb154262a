package hunch.app.store;

import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.Finding;
import hunch.core.challenge.HandInMatcher;
import java.sql.SQLException;
import java.util.List;

/** Moves the assignments, hand-ins and problems of format 2 out of its table {@code shelf}. */
final class SchoolMigration {
    private static final int PROBLEM_FIELDS = 4;

    private SchoolMigration() {}

    /** The key was the code, and the text was the day, a space and the title. */
    static void assignments(Sql sql) throws SQLException {
        for (ShelfRow old : ShelfRow.under(sql, "assignment/")) {
            String[] dayAndTitle = (old.text() + " ").split(" ", 2);
            // Copied unread, so that a row which this release cannot read is not lost either.
            sql.update(
                    "INSERT OR IGNORE INTO assignment VALUES (?, NULL, ?, ?, ?, 1, '', NULL, NULL)",
                    old.key(),
                    dayAndTitle[1].strip(),
                    dayAndTitle[0],
                    sql.number("SELECT rowid FROM shelf WHERE key = ?", "assignment/" + old.key()));
        }
    }

    /** The key was the code, a slash and a hash, and the text was a batch of lines. */
    static void handIns(Sql sql) throws SQLException {
        var matcher = new HandInMatcher(
                AssignmentRepository.all(sql).stream()
                        .map(TeacherAssignment::assignment)
                        .toList(),
                any -> List.of());
        for (ShelfRow old : ShelfRow.under(sql, "handed-in/")) {
            for (Finding finding : matcher.findAll(old.text())) {
                if (finding instanceof Finding.Good good) {
                    HandInRepository.add(sql, StoredHandIn.of(good.handIn()));
                }
            }
        }
    }

    /** As {@link #handIns}, and each line was a cause, a source, a line number and a text, with tabs between. */
    static void problems(Sql sql) throws SQLException {
        for (ShelfRow old : ShelfRow.under(sql, "unmarked/")) {
            for (String line : old.text().lines().toList()) {
                String[] fields = line.split("\t", PROBLEM_FIELDS);
                if (fields.length == PROBLEM_FIELDS) {
                    sql.update(
                            "INSERT OR IGNORE INTO import_problem VALUES (?, ?, ?, ?, ?, 0)",
                            fields[0],
                            fields[1],
                            fields[2],
                            fields[3],
                            old.key().split("/", 2)[0]);
                }
            }
        }
    }
}
