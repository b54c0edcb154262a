package hunch.app.ui.screen.school;

import hunch.app.model.TeacherAssignment;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookCell;
import hunch.app.service.school.MarkbookRow;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One class's pupils by its assignments. */
public final class MarkbookViewModel extends MarkingViewModel {
    private final FileSaver saver;
    private final Route.ClassMarkbook route;
    private final @Nullable String classId;
    private final ObjectProperty<MarkbookGrid> grid;
    private final StringProperty inboxLabel = new SimpleStringProperty("");
    private final BooleanProperty waiting = new SimpleBooleanProperty();
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private Markbook markbook = School.EMPTY.markbook(null);

    public MarkbookViewModel(
            ViewContext context,
            SchoolStore store,
            Intake intake,
            FileSaver saver,
            PupilNames names,
            Route.ClassMarkbook route) {
        super(context, store, intake, names);
        this.saver = saver;
        this.route = route;
        classId = route.classId();
        grid = new SimpleObjectProperty<>(describe());
        inboxLabel.set(sentences.inbox(School.EMPTY));
        names.hidden().onProperty().subscribe((was, now) -> grid.set(describe()));
    }

    @Override
    void show(School school) {
        markbook = school.markbook(classId);
        intake.setClass(markbook.classId());
        setTitle(sentences.name(markbook));
        inboxLabel.set(sentences.inbox(school));
        waiting.set(school.waiting() > 0);
        empty.set(markbook.assignments().isEmpty());
        grid.set(describe());
    }

    public ObservableValue<MarkbookGrid> gridProperty() {
        return grid;
    }

    public MarkbookGrid getGrid() {
        return grid.getValue();
    }

    public ObservableValue<String> inboxLabelProperty() {
        return inboxLabel;
    }

    public String getInboxLabel() {
        return inboxLabel.getValue();
    }

    public ObservableValue<Boolean> waitingProperty() {
        return waiting;
    }

    public boolean isWaiting() {
        return waiting.getValue();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

    public boolean isClassless() {
        return classId == null;
    }

    public void newAssignment() {
        navigator.go(new Route.NewAssignment(classId));
    }

    public void inbox() {
        navigator.go(new Route.TeacherInbox());
    }

    public void pupils() {
        markbook.schoolClass().ifPresent(shown -> navigator.go(new Route.ClassRegister(shown.id())));
    }

    public void save() {
        saver.saveTable(
                messages.text("markbook.file", sentences.fileName(getTitle())),
                new MarkbookExport(messages, markbook),
                intake.getFeedback()::note);
    }

    private MarkbookGrid describe() {
        List<MarkbookRow> rows = names.rows(markbook);
        return new MarkbookGrid(
                messages,
                IntStream.range(0, markbook.assignments().size())
                        .mapToObj(this::column)
                        .toList(),
                IntStream.range(0, rows.size())
                        .mapToObj(index -> row(index, rows.get(index)))
                        .toList(),
                route.row(),
                route.column());
    }

    private MarkbookGrid.Column column(int index) {
        TeacherAssignment set = markbook.assignments().get(index);
        int in = markbook.handedIn(index);
        return new MarkbookGrid.Column(
                sentences.shortTitle(set),
                messages.text("markbook.handedIn", in, markbook.rows().size()),
                in == 0 ? "" : messages.text("markbook.outOf", markbook.understand(index), in),
                () -> {
                    navigator.returnTo(new Route.ClassMarkbook(classId, 0, index));
                    navigator.go(new Route.AssignmentMarks(set.id()));
                });
    }

    private MarkbookGrid.Row row(int index, MarkbookRow row) {
        int missing = markbook.missing(row);
        return new MarkbookGrid.Row(
                names.of(row),
                IntStream.range(0, row.cells().size())
                        .mapToObj(column -> cell(index, row, column))
                        .toList(),
                row.change(),
                sentences.soFar(row),
                missing == 0 ? "" : messages.text("markbook.missing", missing));
    }

    private MarkbookGrid.Cell cell(int index, MarkbookRow row, int column) {
        MarkbookCell cell = row.cells().get(column);
        String assignmentId = markbook.assignments().get(column).id();
        return new MarkbookGrid.Cell(
                CellState.of(cell),
                cell.lines().size() > 1
                        ? messages.text(
                                "markbook.goes",
                                sentences.verdict(cell),
                                cell.lines().size())
                        : sentences.verdict(cell),
                () -> {
                    navigator.returnTo(new Route.ClassMarkbook(classId, index, column));
                    navigator.go(new Route.PupilMarks(assignmentId, row.pupil().id()));
                });
    }
}
