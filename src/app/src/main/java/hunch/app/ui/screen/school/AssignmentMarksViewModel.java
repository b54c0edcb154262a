package hunch.app.ui.screen.school;

import hunch.app.model.StoredHandIn;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarksExport;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** One column of the markbook: how the class did, and who needs help. */
public final class AssignmentMarksViewModel extends MarkingViewModel {
    private final Assignments assignments;
    private final FileSaver saver;
    private final String assignmentId;
    private final LatestTask charting = newTask();
    private final StringProperty headline = new SimpleStringProperty("");
    private final StringProperty details = new SimpleStringProperty("");
    private final BooleanProperty coded = new SimpleBooleanProperty(true);
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final ObjectProperty<List<HelpGroup>> groups = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<MarksChart> skills = new SimpleObjectProperty<>(MarksChart.NONE);
    private final ObjectProperty<MarksChart> firstGuesses = new SimpleObjectProperty<>(MarksChart.NONE);
    private School school = School.EMPTY;

    public AssignmentMarksViewModel(
            ViewContext context,
            SchoolStore store,
            Assignments assignments,
            Intake intake,
            FileSaver saver,
            PupilNames names,
            String assignmentId) {
        super(context, store, intake, names);
        this.assignments = assignments;
        this.saver = saver;
        this.assignmentId = assignmentId;
        names.hidden().onProperty().subscribe((was, now) -> show(school));
    }

    @Override
    void show(School now) {
        school = now;
        now.markbookWith(assignmentId).ifPresent(markbook -> show(markbook, markbook.column(assignmentId)));
    }

    public ObservableValue<String> headlineProperty() {
        return headline;
    }

    public String getHeadline() {
        return headline.getValue();
    }

    public ObservableValue<String> detailsProperty() {
        return details;
    }

    public String getDetails() {
        return details.getValue();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

    public ObservableValue<List<HelpGroup>> groupsProperty() {
        return groups;
    }

    public List<HelpGroup> getGroups() {
        return groups.getValue();
    }

    public ObservableValue<MarksChart> skillsProperty() {
        return skills;
    }

    public MarksChart getSkills() {
        return skills.getValue();
    }

    public ObservableValue<MarksChart> firstGuessesProperty() {
        return firstGuesses;
    }

    public MarksChart getFirstGuesses() {
        return firstGuesses.getValue();
    }

    public ObservableValue<Boolean> codedProperty() {
        return coded;
    }

    public boolean isCoded() {
        return coded.getValue();
    }

    public void savePage() {
        school.assignment(assignmentId).ifPresent(set -> navigator.go(new Route.SavePage(set.assignment())));
    }

    public void showCode() {
        school.assignment(assignmentId).ifPresent(set -> navigator.go(new Route.ShowCode(set.assignment())));
    }

    public void edit() {
        navigator.go(new Route.EditAssignment(assignmentId));
    }

    public void save() {
        school.markbookWith(assignmentId)
                .ifPresent(markbook -> saver.saveTable(
                        sentences.fileName(getTitle()),
                        rows -> MarksExport.of(markbook, markbook.column(assignmentId))
                                .forEachRow(rows),
                        intake.getFeedback()::note));
    }

    private void show(Markbook markbook, int column) {
        Assignment assignment = markbook.assignments().get(column).assignment();
        int in = markbook.handedIn(column);
        setTitle(sentences.title(markbook.assignments().get(column)));
        empty.set(in == 0);
        coded.set(assignment.hasCode());
        intake.setClass(markbook.classId());
        headline.set(
                in == 0
                        ? messages.text("marks.empty")
                        : messages.text("marks.headline", markbook.understand(column), in));
        details.set(messages.text(
                "marks.details",
                messages.text("markbook.handedIn", in, markbook.rows().size()),
                sentences.summary(assignment)));
        groups.set(HelpGroup.of(messages, names, markbook, column));
        List<StoredHandIn> counted = markbook.rows().stream()
                .flatMap(row -> row.cells().get(column).counted().stream())
                .toList();
        charting.await(assignments.replay(assignment, counted), marks -> {
            firstGuesses.set(MarksChart.ofFirstGuesses(messages, marks));
            charting.await(
                    assignments.randomSkill(assignment.rules()),
                    atRandom -> skills.set(MarksChart.ofSkill(messages, marks, atRandom)));
        });
    }
}
