package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.MarksPosition;
import hunch.app.ui.route.Route;
import java.util.List;
import java.util.stream.Stream;

/** An assignment's code, large enough for the back row. */
public final class AnnounceViewModel extends ViewModel {
    /** A few characters of the code, which stay together on a line. */
    public record CodeGroup(String text) {
        public String getText() {
            return text;
        }
    }

    private final PlatformServices platform;
    private final Markbook.Entry entry;
    private final Field feedback = new Field();

    public AnnounceViewModel(ViewContext context, PlatformServices platform, Markbook.Entry entry) {
        super(context);
        this.platform = platform;
        this.entry = entry;
    }

    @Override
    public String getTitle() {
        return new SchoolMessages(messages).title(entry);
    }

    public String getSummary() {
        return new SchoolMessages(messages).summary(entry.assignment());
    }

    public String getCode() {
        return entry.assignment().code();
    }

    public List<CodeGroup> getGroups() {
        return Stream.of(getCode().split("-")).map(CodeGroup::new).toList();
    }

    public Field getFeedback() {
        return feedback;
    }

    public void copy() {
        platform.copy(getCode());
        feedback.note(messages.text("school.copied"));
    }

    public void marks() {
        navigator.go(new Route.Marks(entry, new MarksPosition()));
    }
}
