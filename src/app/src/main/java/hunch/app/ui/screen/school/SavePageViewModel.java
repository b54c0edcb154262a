package hunch.app.ui.screen.school;

import hunch.app.messages.PageWriter;
import hunch.app.model.AssignmentPage;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.PageFile;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.input.RefusedException;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Takes the teacher's instructions, and saves an assignment as a web page in the window's language. */
public final class SavePageViewModel extends SchoolViewModel {
    private final Assignments assignments;
    private final FileSaver saver;
    private final Assignment assignment;
    private final Field instructions = new Field();
    private final StringProperty saved = new SimpleStringProperty("");
    private @Nullable TeacherAssignment set;

    public SavePageViewModel(
            ViewContext context, SchoolStore store, Assignments assignments, FileSaver saver, Assignment assignment) {
        super(context, store);
        this.assignments = assignments;
        this.saver = saver;
        this.assignment = assignment;
        setTitle(messages.text("school.assignment"));
        // The file no longer says what the screen does.
        instructions.textProperty().subscribe((was, now) -> saved.set(""));
    }

    @Override
    void show(School school) {
        school.assignment(assignment.id()).ifPresent(now -> {
            if (set == null && instructions.getText().isEmpty()) {
                instructions.setText(now.instructions());
            }
            set = now;
            setTitle(sentences.title(now));
        });
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof SavePageViewModel old) {
            instructions.setText(old.instructions.getText());
        }
    }

    public String getSummary() {
        return sentences.summary(assignment);
    }

    public Field getInstructions() {
        return instructions;
    }

    /** Names the file once it is saved. */
    public ObservableValue<String> savedProperty() {
        return saved;
    }

    public String getSaved() {
        return saved.getValue();
    }

    public void save() {
        try {
            var page = new AssignmentPage(
                    assignment, set == null ? "" : set.title(), instructions.getText(), messages.language());
            whenDone(assignments.keepInstructions(page), this::show);
            saver.saveFile(
                    sentences.fileName(getTitle()) + "." + PageFile.EXTENSION,
                    file -> PageWriter.save(page, file),
                    saved::set);
        } catch (RefusedException refused) {
            instructions.problemToMend(messages.problems().of(refused.refusal()));
        }
    }

    public void markbook() {
        navigator.go(new Route.ClassMarkbook(set == null ? null : set.classId()));
    }
}
