package hunch.app.desktop.school;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.school.Markbook;
import hunch.app.text.SchoolWords;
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

    private final Natives natives;
    private final Markbook.Entry entry;
    private final Field feedback = new Field();

    public AnnounceViewModel(Stagehand context, Natives natives, Markbook.Entry entry) {
        super(context);
        this.natives = natives;
        this.entry = entry;
    }

    @Override
    public String getTitle() {
        return new SchoolWords(words).title(entry);
    }

    public String getSummary() {
        return new SchoolWords(words).summary(entry.assignment());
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
        natives.copy(getCode());
        feedback.note(words.text("school.copied"));
    }

    public void marks() {
        navigator.go(new SchoolRoute.Marking(entry));
    }
}
