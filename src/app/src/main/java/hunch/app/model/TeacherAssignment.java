package hunch.app.model;

import hunch.core.challenge.Assignment;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An assignment as the teacher keeps it.
 *
 * @param title may be empty
 * @param instructions what its page tells the pupils, which may be empty
 * @param takesLocalWork whether what pupils play on this machine is handed in by itself. Not if it was added by its
 *     code or its page, which every pupil has
 */
public record TeacherAssignment(
        Assignment assignment,
        @Nullable String classId,
        String title,
        String instructions,
        LocalDate day,
        boolean takesLocalWork) {
    /** One that was set elsewhere. */
    public static TeacherAssignment of(AssignmentPage page, @Nullable String classId, LocalDate day) {
        return new TeacherAssignment(page.assignment(), classId, page.title(), page.instructions(), day, false);
    }

    public String id() {
        return assignment.id();
    }
}
