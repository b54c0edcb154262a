package hunch.app.ui.screen.school;

import hunch.app.model.AssignmentPage;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Adds an assignment that was set on another machine, in order to mark it here. */
public final class AddAssignmentViewModel extends SchoolViewModel {
    private final Assignments assignments;
    private final PageOpener pages;
    private final Field code = new Field();
    private final ObjectProperty<Choice<Markbook>> schoolClass =
            new SimpleObjectProperty<>(classChoice(School.EMPTY, null));

    public AddAssignmentViewModel(ViewContext context, SchoolStore store, Assignments assignments, PageOpener pages) {
        super(context, store);
        this.assignments = assignments;
        this.pages = pages;
        setTitle(messages.text("school.addByCode"));
    }

    @Override
    void show(School school) {
        schoolClass.set(classChoice(school, getSchoolClass().getValue().classId()));
    }

    public Field getCode() {
        return code;
    }

    public ObservableValue<Choice<Markbook>> schoolClassProperty() {
        return schoolClass;
    }

    public Choice<Markbook> getSchoolClass() {
        return schoolClass.getValue();
    }

    public void add() {
        submit(
                code,
                () -> assignments.addByCode(getSchoolClass().getValue().classId(), Assignment.parse(code.getText())),
                this::open);
    }

    public void choosePage() {
        pages.choose(code, this::addPage);
    }

    @Override
    public boolean drop(List<Path> files) {
        pages.open(files.get(0), code, this::addPage);
        return true;
    }

    private void addPage(AssignmentPage page) {
        submit(code, () -> assignments.addByPage(getSchoolClass().getValue().classId(), page), this::open);
    }

    private void open(Markbook markbook) {
        navigator.go(new Route.ClassMarkbook(markbook.classId()));
    }
}
