package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.model.PupilMark;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.screen.review.RoundSummary;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeacherFlowTest {
    private static final String BO = Habit.HALVES.line("Bo Li");
    private static final String ADA = Habit.COUNTS_UP.line("Ada Oak");

    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void launch() {
        app = new HeadlessApp(folder.resolve("data"));
    }

    @Test
    void anAssignmentIsSetShownKeptRetitledAndRemoved() {
        assertThat(classes().isEmpty()).isTrue();
        classes().newAssignment();
        DraftViewModel draft = app.screen(DraftViewModel.class);
        draft.getGame().setValue(GuessGame.LETTER);
        draft.getRounds().setValue(10);
        draft.getName().setText("x".repeat(41));
        draft.make();
        assertThat(draft.getName().getLine().getText()).contains("40");
        draft.getName().setText(" 7b,\tletters ");
        draft.make();
        draft.make();
        assertThat(Assignment.parse(app.screen(ShowCodeViewModel.class).getCode()))
                .extracting(Assignment::rules, Assignment::rounds, Assignment::help)
                .containsExactly(Fixtures.LETTER, 10, false);

        launch();
        assertThat(markbook().getTitle()).isEqualTo("No class");
        assertThat(markbook().getGrid().columns())
                .extracting(MarkbookGrid.Column::title)
                .containsExactly("7b, letters");
        column().edit();
        app.front(EditAssignmentViewModel.class).getName().setText("");
        app.front(EditAssignmentViewModel.class).save();
        assertThat(app.front(AssignmentMarksViewModel.class).getTitle()).isEqualTo("Letter, Monday 23 March");
        column().edit();
        app.front(EditAssignmentViewModel.class).remove();
        app.front(ConfirmViewModel.class).confirm();
        assertThat(app.front(MarkbookViewModel.class).isEmpty()).isTrue();
    }

    @Test
    void aDraftSaysWhenItIsTooShortAndOutlastsAChangeOfLanguage() {
        DraftViewModel draft = app.go(new Route.NewAssignment(null)).screen(DraftViewModel.class);
        assertThat(draft.isTooShort()).isFalse();
        draft.getName().setText("Before");
        draft.getForm().getTo().setText("10");
        draft.getForm().getGuesses().setText("7");
        draft.getForm().getHost().setValue(Host.TRICKY);
        draft.getRounds().setValue(1);
        draft.getHelp().setOn(true);
        app.go(new Route.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new LanguageChoice(Optional.of(new Language("de"))));
        app.router.closeSheet();

        DraftViewModel german = app.screen(DraftViewModel.class);
        assertThat(german.getTitle()).isEqualTo("Neue Aufgabe");
        assertThat(german.isTooShort()).isTrue();
        german.make();
        ShowCodeViewModel code = app.screen(ShowCodeViewModel.class);
        assertThat(code.getTitle()).isEqualTo("Before");
        assertThat(Assignment.parse(code.getCode()))
                .extracting(Assignment::rules, Assignment::rounds, Assignment::help)
                .containsExactly(Fixtures.numbers(1, 10, 7, Host.TRICKY), 1, true);
    }

    @Test
    void theMarkbookAndItsColumnCountTheSamePupils() {
        MarkbookViewModel markbook =
                classOfThree(BO, ADA, Habit.HALVES.line("Ada Oak"), BO, Habit.HALVES.line("Visitor"));
        assertThat(markbook.getIntake().getFeedback().getLine().getText())
                .isEqualTo("4 new lines. 1 went to the inbox.");
        assertThat(markbook.getGrid().rows())
                .extracting(
                        MarkbookGrid.Row::name,
                        row -> row.cells().get(0).text(),
                        MarkbookGrid.Row::soFar,
                        MarkbookGrid.Row::missing)
                .containsExactly(
                        tuple("Cy Day", "Nothing in", "No verdict", "1 missing"),
                        tuple("Bo Li", "Yes", "Knew it", ""),
                        tuple("Ada Oak", "Not yet \u00d72", "Counts up", ""));
        assertThat(markbook.getGrid().columns())
                .extracting(MarkbookGrid.Column::handedIn, MarkbookGrid.Column::understand)
                .containsExactly(tuple("2 of 3 in", "1 of 2"));
        AssignmentMarksViewModel marks = column();
        assertThat(marks.getHeadline()).isEqualTo("1 of 2 understands halving");
        assertThat(marks.getSkills().bars()).extracting(ChartBar::count).containsExactly(1, 0, 0, 0, 1);
        assertThat(marks.getSkills().caption()).matches("Mean \\d+\\. Guessing at random scores 5[789]\\.");
        assertThat(ChartBar.describe(marks.getFirstGuesses().bars())).isEqualTo("1: 3, 10: 3");
        assertThat(marks.getGroups())
                .extracting(HelpGroup::heading, group -> group.pupils().replace('\u00a0', ' '))
                .containsExactly(tuple("Counts up (1)", "Ada Oak"), tuple("Nothing in (1)", "Cy Day"));
    }

    @Test
    void theMarkbookSavesWithEveryNameAndTheClassMovesAsAFile() throws IOException {
        app.platform.chosenFile = folder.resolve("marks.csv");
        classOfThree(BO, Habit.HALVES.line("Visitor")).save();
        app.settle();
        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .containsExactly(
                        "\ufeffPupil,So far,\"Number, Monday 23 March\",\"Number, Monday 23 March: skill\"",
                        "Cy Day,No verdict,Nothing in,",
                        "Bo Li,Knew it,Yes,100",
                        "Ada Oak,No verdict,Nothing in,",
                        "Visitor,Not linked to a pupil,Yes,100");
        markbook().pupils();
        app.platform.chosenFile = folder.resolve("5B");
        app.screen(RegisterViewModel.class).saveClass();
        app.settle();

        app = new HeadlessApp(folder.resolve("colleague"));
        classes().drop(List.of(folder.resolve("5B.hunchclass")));
        assertThat(app.screen(ClassesViewModel.class)
                        .getIntake()
                        .getFeedback()
                        .getLine()
                        .getText())
                .startsWith("Brought in 5B. 2 new lines.");
        assertThat(classes().getCards()).extracting(ClassCard::getSize).containsExactly("3 pupils, 1 assignment");
    }

    @Test
    void theInboxLinksANicknameAndMarksACorrection() {
        classOfThree(Habit.HALVES.line("Cyril"), BO + "2").inbox();
        InboxViewModel inbox = app.screen(InboxViewModel.class);
        assertThat(inbox.getTitle()).isEqualTo("Inbox: 2 to look at");
        var problem = (ProblemItem) inbox.getItems().get(1);
        problem.correct();
        app.settle();
        assertThat(problem.getLine().getLine().getText()).startsWith("The line is damaged.");
        problem.getLine().setText(BO);
        problem.correct();
        assertThat(((UnlinkedItem) inbox.getItems().get(0)).getSuggestions())
                .singleElement()
                .satisfies(likely -> assertThat(likely.label()).isEqualTo("Cy Day"), ButtonItem::press);
        inbox.getTyped().setText(ADA.substring(ADA.indexOf(']') + 1));
        inbox.markTyped();
        assertThat(app.screen(InboxViewModel.class).isClear()).isTrue();
        assertThat(markbook().getGrid().rows())
                .extracting(row -> row.cells().get(0).text())
                .containsExactly("Yes", "Yes", "Not yet");
    }

    @Test
    void pastingTheWrongThingIsSaidAndNotKept() {
        MarkbookViewModel markbook = classOfThree("Dear parents");
        assertThat(markbook.getIntake().getFeedback().getLine().isProblem()).isTrue();
        assertThat(markbook.isWaiting()).isFalse();
    }

    @Test
    void aWideRangeIsChartedInStretches() {
        var wide = new Assignment(Fixtures.numbers(1, 1_000_000, 20, Host.FAIR), 1, false, 0);
        List<PupilMark> marks = Stream.of(Habit.COUNTS_UP.play(wide, "Ada"), Habit.HALVES.play(wide, "Bo"))
                .map(PupilMark::of)
                .toList();
        assertThat(ChartBar.describe(MarksChart.ofFirstGuesses(new Messages(Locale.US), marks)
                        .bars()))
                .isEqualTo("1: 1, 450,001: 1");
    }

    @Test
    void hiddenNamesShowNowhereAndEachPupilKeepsOneNumber() {
        MarkbookViewModel markbook = classOfThree(BO, ADA, BO.replace("Bo", "Eve"));
        markbook.getHidden().setOn(true);
        assertThat(markbook().getGrid().rows())
                .extracting(MarkbookGrid.Row::name)
                .containsExactly("Pupil 1", "Pupil 2", "Pupil 3");
        MarkbookGrid.Row counter = markbook().getGrid().rows().stream()
                .filter(row -> row.soFar().equals("Counts up"))
                .findFirst()
                .orElseThrow();
        assertThat(column().getGroups().get(0).pupils().replace('\u00a0', ' ')).isEqualTo(counter.name());
        counter.cells().get(0).open().run();
        app.front(PupilMarksViewModel.class).getLines().get(0).rounds().get(1).review();
        assertThat(((RoundSummary) app.screen(ReviewViewModel.class).getPage()).getPlayer())
                .isEqualTo("Pupil");
        assertThat(app.screen(ReviewViewModel.class).getTitle()).isEqualTo(counter.name() + ", round 2");
        assertThat(app.go(new Route.TeacherInbox()).screen(InboxViewModel.class).getItems())
                .isEmpty();
    }

    @Test
    void aPupilIsDeletedOnlyAfterAQuestionThatSaysWhatStays() {
        classOfThree(BO).getGrid().rows().get(1).cells().get(0).open().run();
        app.front(PupilMarksViewModel.class).delete();
        assertThat(app.front(ConfirmViewModel.class).getText()).contains("stay");
        app.front(ConfirmViewModel.class).confirm();
        assertThat(app.front(MarkbookViewModel.class).getGrid().rows())
                .extracting(MarkbookGrid.Row::name)
                .containsExactly("Cy Day", "Ada Oak");
    }

    @Test
    void aPinStandsBeforeTheTeachersPagesUntilItsLineIsDeleted() throws IOException {
        classes().pin();
        ChangePinViewModel change = app.front(ChangePinViewModel.class);
        change.getEntry().setText("2468");
        change.getAgain().setText("2486");
        change.save();
        assertThat(change.getEntry().getLine().isProblem()).isTrue();
        change.getAgain().setText("2468");
        change.save();
        app.settle();

        launch();
        EnterPinViewModel enter = app.go(new Route.Teacher()).front(EnterPinViewModel.class);
        enter.getEntry().setText("2486");
        enter.unlock();
        assertThat(app.showing()).isEqualTo("pin-enter");
        enter.getEntry().setText("2468");
        enter.unlock();
        assertThat(app.front(ClassesViewModel.class).helpTopic()).isEqualTo(HelpTopic.TEACHER);

        Path settings = folder.resolve("data/settings.properties");
        assertThat(settings).content().doesNotContain("=2468");
        Files.writeString(settings, Files.readString(settings).replaceAll("(?m)^teacherPin=.*", ""));
        launch();
        assertThat(app.go(new Route.Teacher()).showing()).isEqualTo("classes");
    }

    private MarkbookViewModel classOfThree(String... pasted) {
        classes().newClass();
        app.front(NameClassViewModel.class).getName().setText("5B");
        app.front(NameClassViewModel.class).save();
        app.platform.clipboard = "Cy Day\nBo Li\nAda Oak";
        app.screen(RegisterViewModel.class).paste();
        classes().addByCode();
        AddAssignmentViewModel add = app.front(AddAssignmentViewModel.class);
        add.getCode().setText(Habit.CLASSIC.code());
        add.getSchoolClass().setValue(add.getSchoolClass().options().get(0));
        add.add();
        app.platform.clipboard = String.join("\n", pasted);
        app.screen(MarkbookViewModel.class).paste();
        return app.screen(MarkbookViewModel.class);
    }

    private ClassesViewModel classes() {
        app.settle();
        return app.go(new Route.Teacher()).screen(ClassesViewModel.class);
    }

    private MarkbookViewModel markbook() {
        classes().getCards().get(0).open();
        return app.screen(MarkbookViewModel.class);
    }

    private AssignmentMarksViewModel column() {
        markbook().getGrid().columns().get(0).open().run();
        return app.screen(AssignmentMarksViewModel.class);
    }
}
