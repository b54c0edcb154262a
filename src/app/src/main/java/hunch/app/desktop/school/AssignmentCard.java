package hunch.app.desktop.school;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.school.Markbook;
import hunch.app.text.SchoolWords;
import hunch.core.guess.Host;

/** One assignment in the teacher's list. */
public record AssignmentCard(Stagehand context, Markbook.Entry entry) {
    public String getTitle() {
        return new SchoolWords(context.words()).title(entry);
    }

    public String getSummary() {
        return new SchoolWords(context.words()).summary(entry.assignment());
    }

    public String getDetail() {
        return context.words()
                .text(
                        "school.codeAndDay",
                        entry.assignment().code(),
                        context.words().day(entry.day()));
    }

    public Host getHost() {
        return entry.assignment().rules().host();
    }

    public void marks() {
        context.navigator().go(new SchoolRoute.Marking(entry));
    }

    public void announce() {
        context.navigator().go(new SchoolRoute.Announce(entry));
    }

    public void edit() {
        context.navigator().go(new SchoolRoute.Edit(entry));
    }
}
