package hunch.app.ui.screen.school;

import hunch.app.model.PupilMark;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.games.Games;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookCell;
import hunch.app.service.school.School;
import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.HandIn;
import hunch.core.coach.Understanding;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One cell of the markbook: a pupil's verdict, their skill beside that of random guessing, and their rounds. */
public final class PupilMarksViewModel extends SchoolViewModel {
    /** What is said about the cell. A skill of -1 is not known. */
    public record Summary(String assignment, CellState state, String verdict, String reason, int skill) {

        public String getAssignment() {
            return assignment;
        }

        public CellState getState() {
            return state;
        }

        public String getVerdict() {
            return verdict;
        }

        public String getReason() {
            return reason;
        }

        public boolean isScored() {
            return skill >= 0;
        }

        public int getSkill() {
            return skill;
        }
    }

    /** The rounds of one line, and a note about it. {@code unlink} is for a line that was given to one of two namesakes. */
    public record Line(
            String note, List<RoundLink> rounds, @Nullable Runnable unlink) {

        public String getNote() {
            return note;
        }

        public List<RoundLink> getRounds() {
            return rounds;
        }

        public boolean isGiven() {
            return unlink != null;
        }

        public void takeBack() {
            Objects.requireNonNull(unlink).run();
        }
    }

    private final Assignments assignments;
    private final Classes classes;
    private final Games games;
    private final PupilNames names;
    private final Route.PupilMarks route;
    private final LatestTask replaying = newTask();
    private final ObjectProperty<Summary> summary =
            new SimpleObjectProperty<>(new Summary("", CellState.NOTHING_IN, "", "", -1));
    private final ObjectProperty<List<Line>> lines = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Integer> randomSkill = new SimpleObjectProperty<>(-1);
    private Markbook markbook = School.EMPTY.markbook(null);

    public PupilMarksViewModel(
            ViewContext context,
            SchoolStore store,
            Assignments assignments,
            Classes classes,
            Games games,
            PupilNames names,
            Route.PupilMarks route) {
        super(context, store);
        this.assignments = assignments;
        this.classes = classes;
        this.games = games;
        this.names = names;
        this.route = route;
    }

    @Override
    void show(School school) {
        markbook = school.markbookWith(route.assignmentId()).orElse(School.EMPTY.markbook(null));
        markbook.row(route.pupilId()).ifPresent(row -> {
            int column = markbook.column(route.assignmentId());
            setTitle(names.of(row));
            show(markbook.assignments().get(column), row.cells().get(column));
        });
    }

    public ObservableValue<Summary> summaryProperty() {
        return summary;
    }

    public Summary getSummary() {
        return summary.getValue();
    }

    public ObservableValue<List<Line>> linesProperty() {
        return lines;
    }

    public List<Line> getLines() {
        return lines.getValue();
    }

    public ObservableValue<Integer> randomSkillProperty() {
        return randomSkill;
    }

    public Integer getRandomSkill() {
        return randomSkill.getValue();
    }

    public void delete() {
        markbook.row(route.pupilId())
                .ifPresent(row -> confirmDeleting(
                        getTitle(), () -> whenDone(classes.deletePupil(markbook, row), school -> dismiss())));
    }

    private void show(TeacherAssignment set, MarkbookCell cell) {
        summary.set(new Summary(
                sentences.title(set),
                CellState.of(cell),
                sentences.verdict(cell),
                reason(cell),
                cell.counted().map(line -> line.skill().orElse(-1)).orElse(-1)));
        replaying.await(
                assignments.replay(set.assignment(), cell.lines()),
                marks -> lines.set(marks.stream().map(mark -> line(mark, cell)).toList()));
        whenDone(assignments.randomSkill(set.assignment().rules()), skill -> randomSkill.set(skill.orElse(-1)));
    }

    private String reason(MarkbookCell cell) {
        return cell.counted()
                .map(line -> line.style()
                        .map(style -> messages.text(
                                "marks.styleAndTip",
                                messages.name("style.name", style),
                                messages.name("style.tip", style)))
                        .orElseGet(() -> messages.text(
                                line.understanding() == Understanding.YES ? "marks.reasonYes" : "marks.reasonUnclear")))
                .orElseGet(() -> messages.text(cell.begun() ? "marks.reasonBegun" : "marks.reasonNothing"));
    }

    private Line line(PupilMark mark, MarkbookCell cell) {
        HandIn handIn = mark.handIn();
        StoredHandIn stored = cell.lines().stream()
                .filter(line -> line.code().equals(handIn.code()))
                .findFirst()
                .orElseThrow();
        String note = messages.text(
                "marks.won", mark.won(), handIn.rounds().size(), handIn.hinted().size());
        if (cell.lines().size() > 1) {
            note = messages.text(
                    stored.equals(cell.lines().get(0)) ? "marks.weakestGo" : "marks.otherGo",
                    note,
                    messages.name("markbook.verdict", mark.understanding()));
        }
        return new Line(
                note,
                RoundLink.all(context, games, getTitle(), handIn, true),
                stored.pupilId() == null ? null : () -> whenDone(classes.unlink(stored), school -> {}));
    }
}
