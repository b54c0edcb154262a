package hunch.app.model;

import hunch.core.challenge.Assignment;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An assignment as the teacher keeps it.
 *
 * @param title may be empty
 * @param takesLocalWork whether what pupils play on this machine is handed in by itself. Not if it was added by its
 *     code, which every pupil knows
 */
public record TeacherAssignment(
        Assignment assignment, @Nullable String classId, String title, LocalDate day, boolean takesLocalWork) {
    public String id() {
        return assignment.id();
    }
}
