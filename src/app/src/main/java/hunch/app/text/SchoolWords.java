package hunch.app.text;

import hunch.app.play.school.Markbook;
import hunch.app.play.school.Pile;
import hunch.app.play.school.Trouble;
import hunch.core.challenge.Assignment;

/** Sentences about assignments that the window and the terminal share. */
public record SchoolWords(Words words) {
    private static final int LONGEST_SOURCE = 120;
    private static final int LONGEST_LINE = 80;

    /** Such as "3 rounds of Number: 1 to 20 in 5 guesses, without help". */
    public String summary(Assignment assignment) {
        return words.text(
                assignment.help() ? "school.summaryHelp" : "school.summary",
                assignment.rounds(),
                words.name("game", assignment.rules().scale().kind()),
                words.about(assignment.rules()).summary());
    }

    /** The teacher's own title or, for want of one, the game and the day. */
    public String title(Markbook.Entry entry) {
        return entry.title().isEmpty()
                ? words.text(
                        "school.untitled",
                        words.name("game", entry.assignment().rules().scale().kind()),
                        words.day(entry.day()))
                : entry.title();
    }

    /** Where it is, what is wrong and, for a line, the line. */
    public String trouble(Trouble trouble) {
        String problem = words.text("school.trouble", place(trouble), cause(trouble));
        return trouble.text().isEmpty() ? problem : words.text("school.troubleLine", problem, line(trouble));
    }

    public String place(Trouble trouble) {
        String source = trouble.source().isEmpty()
                ? words.text("school.pasted")
                : ProblemWords.quote(trouble.source(), LONGEST_SOURCE);
        return trouble.line() == 0 ? source : words.text("school.place", source, trouble.line());
    }

    public String cause(Trouble trouble) {
        return words.text(Words.key("school.cause", trouble.cause()), Pile.MAX_FILES);
    }

    public String line(Trouble trouble) {
        return ProblemWords.quote(trouble.text(), LONGEST_LINE);
    }
}
