package hunch.app.ui.screen.school;

import hunch.app.service.school.Assignments;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.Route;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Changes an assignment's title or class or, after asking, removes it. */
public final class EditAssignmentViewModel extends SchoolViewModel {
    private final Assignments assignments;
    private final String assignmentId;
    private final Field name = new Field();
    private final ObjectProperty<Choice<Markbook>> schoolClass =
            new SimpleObjectProperty<>(classChoice(School.EMPTY, null));
    private @Nullable String classId;

    public EditAssignmentViewModel(
            ViewContext context, SchoolStore store, Assignments assignments, String assignmentId) {
        super(context, store);
        this.assignments = assignments;
        this.assignmentId = assignmentId;
    }

    @Override
    void show(School school) {
        school.assignment(assignmentId).filter(set -> getTitle().isEmpty()).ifPresent(set -> {
            classId = set.classId();
            setTitle(sentences.title(set));
            name.setText(set.title());
            schoolClass.set(classChoice(school, classId));
        });
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<Choice<Markbook>> schoolClassProperty() {
        return schoolClass;
    }

    public Choice<Markbook> getSchoolClass() {
        return schoolClass.getValue();
    }

    public void save() {
        String chosen = getSchoolClass().getValue().classId();
        submit(name, () -> assignments.change(assignmentId, chosen, name.getText()), school -> {
            if (Objects.equals(chosen, classId)) {
                dismiss();
            } else {
                navigator.go(new Route.ClassMarkbook(chosen));
            }
        });
    }

    public void remove() {
        navigator.confirm(
                new Confirmation(
                        messages.text("school.removeTitle", getTitle()),
                        messages.text("school.removeLine"),
                        messages.text("common.cancel"),
                        messages.text("school.removeForGood")),
                () -> whenDone(
                        assignments.remove(assignmentId), school -> navigator.go(new Route.ClassMarkbook(classId))));
    }
}
