package hunch.app.messages;

import hunch.app.model.ImportProblem;
import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookCell;
import hunch.app.service.school.MarkbookRow;
import hunch.app.service.school.RegisterException;
import hunch.app.service.school.RegisterReader;
import hunch.app.service.school.School;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.ReadLimits;
import hunch.core.challenge.Assignment;

/** Sentences about assignments that the window and the terminal share. */
public record SchoolMessages(Messages messages) {
    private static final int LONGEST_SOURCE = 120;
    private static final int LONGEST_LINE = 80;

    /** Such as "3 rounds of Number: 1 to 20 in 5 guesses, without help". */
    public String summary(Assignment assignment) {
        return messages.text(
                assignment.help() ? "school.summaryHelp" : "school.summary",
                assignment.rounds(),
                messages.name("game", assignment.rules().scale().kind()),
                messages.about(assignment.rules()).summary());
    }

    /** The teacher's own title or, for want of one, the game and the day. */
    public String title(TeacherAssignment set) {
        return set.title().isEmpty()
                ? messages.text(
                        "school.untitled",
                        messages.name("game", set.assignment().rules().scale().kind()),
                        messages.day(set.day()))
                : set.title();
    }

    /** For a column's heading, where a date must be short. */
    public String shortTitle(TeacherAssignment set) {
        return set.title().isEmpty() ? messages.date("markbook.dayPattern", set.day()) : set.title();
    }

    /** A title without the characters that some system refuses in the name of a file. */
    public String fileName(String title) {
        String name = title.replaceAll("[\\\\/:*?\"<>|\\p{Cc}]+", "-").replaceAll("^[. -]+|[. -]+$", "");
        return name.isEmpty() ? messages.text("marks.title") : name;
    }

    public String inbox(School school) {
        return messages.text("inbox.title", school.waiting());
    }

    /** Where it is, what is wrong and, for a line, the line. */
    public String problem(ImportProblem problem) {
        String said = messages.text("school.problem", place(problem), cause(problem.cause()));
        return problem.text().isEmpty() ? said : messages.text("school.problemLine", said, line(problem));
    }

    public String place(ImportProblem problem) {
        String source = problem.source().isEmpty()
                ? messages.text("school.pasted")
                : ProblemMessages.quote(problem.source(), LONGEST_SOURCE);
        return problem.line() == 0 ? source : messages.text("school.place", source, problem.line());
    }

    public String cause(ImportProblem.Cause cause) {
        return messages.text(Messages.key("school.cause", cause), ReadLimits.MAX_FILES);
    }

    public String of(RegisterException refused) {
        String why = refused.getCause() instanceof DocumentException file
                ? cause(file.problem())
                : ProblemMessages.quote(refused.entry());
        return messages.text(
                Messages.key("register.fault", refused.fault()), why, RegisterReader.MAX_PUPILS, Pupil.MAX_NAME);
    }

    /** The class's name, or what stands for none. */
    public String name(Markbook markbook) {
        return markbook.schoolClass().map(SchoolClass::name).orElseGet(() -> messages.text("classes.none"));
    }

    /** The verdict, or that nothing has come. */
    public String verdict(MarkbookCell cell) {
        return cell.counted()
                .map(line -> messages.name("markbook.verdict", line.understanding()))
                .orElseGet(() -> messages.text(cell.begun() ? "markbook.begun" : "markbook.nothingIn"));
    }

    /** The change since the first assignment or, for one who does not understand yet, how they guess. */
    public String soFar(MarkbookRow row) {
        return row.style()
                .filter(style -> row.change() == MarkbookRow.Change.NOT_YET)
                .map(style -> messages.name("style.name", style))
                .orElseGet(() -> messages.name("markbook.change", row.change()));
    }

    public String line(ImportProblem problem) {
        return ProblemMessages.quote(problem.text(), LONGEST_LINE);
    }
}
