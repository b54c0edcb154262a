package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.service.school.Marks;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeacherFlowTest {
    private static final String BO = Habit.HALVES.line("Bo");
    private static final String ADA = Habit.COUNTS_UP.line("Ada");

    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder.resolve("data"));
    }

    @Test
    void anAssignmentIsSetShownKeptRetitledAndRemoved() {
        assertThat(teacher().isEmpty()).isTrue();
        teacher().draft();
        DraftViewModel draft = app.screen(DraftViewModel.class);
        draft.getGame().setValue(GuessGame.LETTER);
        draft.getRounds().setValue(10);
        draft.getName().setText("x".repeat(41));
        draft.make();
        assertThat(draft.getName().getLine().getText()).contains("40");
        draft.getName().setText(" 7b,\tletters ");
        draft.make();
        draft.make();
        String code = app.screen(AnnounceViewModel.class).getCode();
        assertThat(Assignment.parse(code))
                .extracting(Assignment::rules, Assignment::rounds, Assignment::help)
                .containsExactly(Fixtures.LETTER, 10, false);

        launch();
        assertThat(teacher().getCards()).extracting(AssignmentCard::getTitle).containsExactly("7b, letters");
        EditAssignmentViewModel edit = edit();
        edit.getName().setText("");
        edit.save();
        assertThat(teacher().getCards())
                .extracting(AssignmentCard::getTitle)
                .containsExactly("Letter, Monday 23 March");
        edit().remove();
        assertThat(app.screen(TeacherViewModel.class).isEmpty()).isTrue();
    }

    @Test
    void linesComeByEveryRouteAndAreKeptWithTheAssignment() throws IOException {
        MarksViewModel marks = marks();
        assertThat(marks.getState().isEmpty()).isTrue();
        paste(marks, BO + "\n" + BO);
        assertThat(marks.getFeedback().getLine().getText()).isEqualTo("1 new mark. 1 repeat was left out.");
        app.platform.chosenFile = Fixtures.file(folder, "ada.txt", ADA);
        marks.openFiles();
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Fixtures.file(inbox, "again.txt", Habit.HALVES.line("ADA"));
        assertThat(marks.drop(List.of(inbox))).isTrue();
        app.settle();

        launch();
        marks = marks();
        assertThat(marks.getResults().getPicture().getRows())
                .extracting(MarkRow::name, MarkRow::note)
                .containsExactlyInAnyOrder(
                        tuple("Ada", "2 lines, Counts upwards"), tuple("ADA", "2 lines"), tuple("Bo", ""));
        app.platform.chosenFile = folder.resolve("marks");
        marks.saveCsv();
        app.settle();
        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .hasSize(4)
                .first()
                .asString()
                .startsWith("\ufeffplayer,rounds,won,skill,");

        edit().remove();
        app.settle();
        assertThat(marks().getState().isEmpty()).isTrue();
    }

    @Test
    void hiddenNamesAreHiddenInTheListOfBadLinesToo() {
        MarksViewModel marks = marks();
        marks.getResults().getHidden().toggle();
        paste(marks, BO.replace("Bo", "Eve"));

        marks.showTroubles();

        assertThat(app.front(UnmarkedViewModel.class).getItems())
                .extracting(UnmarkedViewModel.Item::getPlace, UnmarkedViewModel.Item::getLine)
                .containsExactly(tuple("Name hidden", ""));
    }

    @Test
    void aBadLineStaysListedUntilItIsCleared() {
        paste(marks(), ADA + "\n" + BO.replace("Bo", "Eve"));
        assertThat(app.front(UnmarkedViewModel.class).getItems())
                .extracting(UnmarkedViewModel.Item::getPlace, UnmarkedViewModel.Item::getLine)
                .containsExactly(tuple("Pasted text, line 2", BO.replace("Bo", "Eve")));

        launch();
        MarksViewModel marks = marks();
        assertThat(marks.getState().getTroubles()).isEqualTo("1 not marked");
        marks.showTroubles();
        app.front(UnmarkedViewModel.class).clear();
        assertThat(app.front(MarksViewModel.class).getState().isTroubled()).isFalse();
        assertThat(marks().getState()).extracting("troubled", "filled").containsExactly(false, true);
    }

    @Test
    void pastingTheWrongThingIsSaidAndNotKept() {
        MarksViewModel marks = marks();
        paste(marks, "Dear parents");
        assertThat(marks.getFeedback().getLine().isProblem()).isTrue();
        assertThat(marks().getState().isTroubled()).isFalse();
    }

    @Test
    void theChartsAndTheListOfHabitsAddUpTheClass() {
        MarksViewModel marks = marks();
        paste(marks, String.join("\n", BO, ADA, Habit.COUNTS_UP.line("Cy")));
        ClassSummary picture = marks.getResults().getPicture();
        assertThat(picture.getSkills().bars()).extracting(ChartBar::count).containsExactly(2, 0, 0, 0, 1);
        assertThat(ChartBar.describe(picture.getFirstGuesses().bars())).isEqualTo("1: 6, 10: 3");
        assertThat(picture.getFirstGuesses().bars())
                .filteredOn(bar -> bar.tone() == ChartBar.Tone.GOOD)
                .extracting(ChartBar::name)
                .containsExactly("8", "9", "10", "11", "12", "13");
        assertThat(picture.getNeeds())
                .extracting(ClassSummary.Need::heading, ClassSummary.Need::pupils)
                .containsExactly(tuple("Counts upwards (2)", "Ada, Cy"));
    }

    @Test
    void aWideRangeIsChartedInStretches() {
        var wide = new Assignment(Fixtures.numbers(1, 1_000_000, 20, Host.FAIR), 1, false, 0);
        var marks = new Marks(List.of(Habit.COUNTS_UP.play(wide, "Ada"), Habit.HALVES.play(wide, "Bo")));
        assertThat(ChartBar.describe(
                        Histogram.ofFirstGuesses(new Messages(Locale.US), marks).bars()))
                .isEqualTo("1: 1, 450,001: 1");
    }

    @Test
    void hiddenNamesShowNowhereAndStayHidden() {
        marks().getResults().getHidden().setOn(true);
        MarksViewModel marks = marks();
        paste(marks, String.join("\n", BO, ADA, BO.replace("Bo", "Eve")));
        assertThat(app.showing()).isEqualTo("marks");
        ClassSummary picture = marks.getResults().getPicture();
        assertThat(picture.getRows()).extracting(MarkRow::name).containsExactly("Pupil 1", "Pupil 2");
        assertThat(picture.getNeeds().get(0).pupils()).matches("Pupil.[12]");
    }

    @ParameterizedTest
    @CsvSource({"false, 'Bo, round 2'", "true, 'Pupil 1, round 2'"})
    void aReviewSaysWhoseRoundItIs(boolean hidden, String title) {
        MarksViewModel marks = marks();
        paste(marks, BO);
        ClassResults results = marks.getResults();
        results.getBookmark()
                .chosenProperty()
                .set(Optional.of(results.getPicture().getRows().get(0).mark().handIn()));
        assertThat(results.getRounds()).hasSize(3);
        results.getHidden().setOn(hidden);
        results.getRounds().get(1).review();
        assertThat(app.screen(ReviewViewModel.class).getTitle()).isEqualTo(title);
    }

    private TeacherViewModel teacher() {
        return app.go(new Route.Teacher()).screen(TeacherViewModel.class);
    }

    private EditAssignmentViewModel edit() {
        teacher().getCards().get(0).edit();
        return app.front(EditAssignmentViewModel.class);
    }

    private MarksViewModel marks() {
        teacher().adopt();
        AdoptViewModel adopt = app.front(AdoptViewModel.class);
        adopt.getCode().setText(Habit.CLASSIC.code());
        adopt.adopt();
        return app.screen(MarksViewModel.class);
    }

    private void paste(MarksViewModel marks, String text) {
        app.platform.clipboard = text;
        marks.paste();
        app.settle();
    }
}
