package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.HomeworkProgress;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Host;
import java.util.stream.Collectors;

/** One assignment in a pupil's list. */
public record HomeworkCard(ViewContext context, HomeworkProgress progress) {
    private static final int SAMPLE = 3;

    public Host getHost() {
        return progress.assignment().rules().host();
    }

    public Mood getMood() {
        return isDone() ? Mood.HAPPY : Mood.THINKING;
    }

    public String getTitle() {
        return context.messages()
                .text(
                        isDone() ? "handIn.ready" : "handIn.begun",
                        progress.pupil().text(),
                        progress.finished().size(),
                        progress.assignment().rounds());
    }

    public String getSummary() {
        return new SchoolMessages(context.messages()).summary(progress.assignment());
    }

    /** Its code or, where it has none, some of its words. */
    public String getDetail() {
        Assignment assignment = progress.assignment();
        return assignment.hasCode()
                ? assignment.code()
                : assignment.shuffledWords(progress.pupil()).stream()
                        .limit(SAMPLE)
                        .collect(Collectors.joining(", ", "", "…"));
    }

    public String getVerb() {
        return context.messages().text(isDone() ? "handIn.show" : "handIn.goOn");
    }

    public void open() {
        context.navigator()
                .go(new Route.ContinueAssignment(progress.assignment().id()));
    }

    private boolean isDone() {
        return progress.handIn().isPresent();
    }
}
