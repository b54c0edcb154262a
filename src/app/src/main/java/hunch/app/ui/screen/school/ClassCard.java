package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** One class in the teacher's list. */
public record ClassCard(ViewContext context, Markbook markbook) {
    public String getName() {
        return new SchoolMessages(context.messages()).name(markbook);
    }

    public String getSize() {
        return context.messages()
                .text(
                        "classes.size",
                        markbook.rows().size(),
                        markbook.assignments().size());
    }

    /** How the latest assignment that anybody has handed in went. Empty before that. */
    public String getLatest() {
        return latest().map(column -> context.messages()
                        .text(
                                "classes.latest",
                                new SchoolMessages(context.messages())
                                        .title(markbook.assignments().get(column)),
                                markbook.understand(column),
                                markbook.handedIn(column)))
                .orElseGet(() -> context.messages().text("marks.empty"));
    }

    public double getShare() {
        return latest().map(column -> (double) markbook.understand(column) / markbook.handedIn(column))
                .orElse(0.0);
    }

    public void open() {
        context.navigator().go(new Route.ClassMarkbook(markbook.classId()));
    }

    private Optional<Integer> latest() {
        return IntStream.range(0, markbook.assignments().size())
                .filter(column -> markbook.handedIn(column) > 0)
                .boxed()
                .max(Comparator.naturalOrder());
    }
}
