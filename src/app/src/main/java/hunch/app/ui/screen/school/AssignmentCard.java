package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.MarksPosition;
import hunch.app.ui.route.Route;
import hunch.core.guess.Host;

/** One assignment in the teacher's list. */
public record AssignmentCard(ViewContext context, Markbook.Entry entry) {
    public String getTitle() {
        return new SchoolMessages(context.messages()).title(entry);
    }

    public String getSummary() {
        return new SchoolMessages(context.messages()).summary(entry.assignment());
    }

    public String getDetail() {
        return context.messages()
                .text(
                        "school.codeAndDay",
                        entry.assignment().code(),
                        context.messages().day(entry.day()));
    }

    public Host getHost() {
        return entry.assignment().rules().host();
    }

    public void marks() {
        context.navigator().go(new Route.Marks(entry, new MarksPosition()));
    }

    public void announce() {
        context.navigator().go(new Route.ShowCode(entry));
    }

    public void edit() {
        context.navigator().go(new Route.EditAssignment(entry));
    }
}
