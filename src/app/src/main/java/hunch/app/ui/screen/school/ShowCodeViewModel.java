package hunch.app.ui.screen.school;

import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import org.jspecify.annotations.Nullable;

/** An assignment's code, large enough for the back row. */
public final class ShowCodeViewModel extends SchoolViewModel {
    private final PlatformServices platform;
    private final Assignment assignment;
    private final Field feedback = new Field();
    private @Nullable String classId;

    public ShowCodeViewModel(ViewContext context, SchoolStore store, PlatformServices platform, Assignment assignment) {
        super(context, store);
        this.platform = platform;
        this.assignment = assignment;
        setTitle(messages.text("school.assignment"));
    }

    @Override
    void show(School school) {
        school.assignment(assignment.id()).ifPresent(set -> {
            classId = set.classId();
            setTitle(sentences.title(set));
        });
    }

    public Field getFeedback() {
        return feedback;
    }

    public String getSummary() {
        return sentences.summary(assignment);
    }

    public String getCode() {
        return assignment.code();
    }

    public void copy() {
        platform.copy(getCode());
        feedback.note(messages.text("school.copied"));
    }

    public void savePage() {
        navigator.go(new Route.SavePage(assignment));
    }

    public void markbook() {
        navigator.go(new Route.ClassMarkbook(classId));
    }
}
