package hunch.app.messages;

import hunch.app.service.school.ImportProblem;
import hunch.app.service.school.ImportResult;
import hunch.app.service.school.Markbook;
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
    public String title(Markbook.Entry entry) {
        return entry.title().isEmpty()
                ? messages.text(
                        "school.untitled",
                        messages.name("game", entry.assignment().rules().scale().kind()),
                        messages.day(entry.day()))
                : entry.title();
    }

    /** Where it is, what is wrong and, for a line, the line. */
    public String trouble(ImportProblem trouble) {
        String problem = messages.text("school.trouble", place(trouble), cause(trouble));
        return trouble.text().isEmpty() ? problem : messages.text("school.troubleLine", problem, line(trouble));
    }

    public String place(ImportProblem trouble) {
        String source = trouble.source().isEmpty()
                ? messages.text("school.pasted")
                : ProblemMessages.quote(trouble.source(), LONGEST_SOURCE);
        return trouble.line() == 0 ? source : messages.text("school.place", source, trouble.line());
    }

    public String cause(ImportProblem trouble) {
        return messages.text(Messages.key("school.cause", trouble.cause()), ImportResult.MAX_FILES);
    }

    public String line(ImportProblem trouble) {
        return ProblemMessages.quote(trouble.text(), LONGEST_LINE);
    }
}
