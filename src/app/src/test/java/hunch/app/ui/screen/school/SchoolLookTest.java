package hunch.app.ui.screen.school;

import hunch.app.model.GuessGame;
import hunch.app.model.OwnWordList;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Homework;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.WordList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SchoolLookTest extends LookTestBase {
    private static final String LONG_NAME = "Maximiliane Wilhelmine von Waldburg-Zeil";
    private static final List<String> NAMES = IntStream.range(0, 28)
            .mapToObj(seat -> seat == 2
                    ? LONG_NAME
                    : List.of("Ada", "Bo", "Zo\u00eb", "Kim", "Noor", "Mateo").get(seat % 6) + " "
                            + List.of("Lovelace", "Oak", "Ruiz", "Li", "Day").get(seat / 6))
            .toList();
    private static final String SPELLING =
            "accident believe bicycle calendar caught centre decide early enough famous guard height island library medicine";

    @Override
    protected void visit() {
        visitTheTeachersPages();
        visitThePupilsPages();
    }

    private void visitTheTeachersPages() {
        Classes classes = shell.services().classes(Runnable::run);
        Assignments assignments = shell.services().assignments(Runnable::run);
        look("classes-empty", new Route.Teacher());
        look("pin", new Route.ChangePin());
        String classId = classes.create("Class 5B").join();
        look("register-empty", new Route.ClassRegister(classId));
        look("markbook-empty", new Route.ClassMarkbook(classId));
        look("inbox-empty", new Route.TeacherInbox());
        look("draft", () -> {
            shell.router().go(new Route.NewAssignment(classId));
            model(DraftViewModel.class).getRounds().setValue(1);
        });
        look("draft-words", () -> {
            platform.clipboard = SPELLING;
            model(DraftViewModel.class).getGame().setValue(GuessGame.WORD);
            model(DraftViewModel.class).getWordList().paste();
        });
        look("page", new Route.SavePage(Habit.CLASSIC));
        visitATerm(classId, classes, assignments);
    }

    private void visitATerm(String classId, Classes classes, Assignments assignments) {
        classes.addRegister(classId, String.join("\n", NAMES)).join();
        List<Assignment> term = Stream.of("Before", "1 to 31", "", "Half-term check", "Tricky", "Spelling 5")
                .map(title -> assignments
                        .create(classId, title, Fixtures.numbers(1, 31, 5, Host.FAIR), 3, false)
                        .join())
                .toList();
        String lines = IntStream.range(0, term.size() * NAMES.size())
                .filter(cell -> cell % 13 != 4)
                .mapToObj(cell -> Habit.values()[cell / 28 >= cell % 28 % 8 ? 0 : 1 + cell % 28 % 3]
                        .play(term.get(cell / 28), NAMES.get(cell % 28))
                        .line())
                .collect(Collectors.joining("\n"));
        Assignment latest = term.get(term.size() - 1);
        String strays = String.join(
                "\n",
                Habit.HALVES.play(latest, "Mat Ruiz").line(),
                Habit.COUNTS_UP.play(latest, NAMES.get(1)).line(),
                Habit.HALVES.play(latest, NAMES.get(1)).line(),
                "Hunch [Eve] 23467-89ACD-FHJKM");
        shell.services().inbox(Runnable::run).takeText(lines + "\n" + strays).join();
        assignments.addByCode(null, longest()).join();
        look("classes", new Route.Classes());
        look("add", new Route.AddAssignment());
        look("register", new Route.ClassRegister(classId));
        look("markbook", new Route.ClassMarkbook(classId));
        look(
                "pupil-marks",
                () -> model(MarkbookViewModel.class)
                        .getGrid()
                        .rows()
                        .get(1)
                        .cells()
                        .get(5)
                        .open()
                        .run());
        look("marks", new Route.AssignmentMarks(term.get(1).id()));
        look("edit", new Route.EditAssignment(term.get(1).id()));
        look("inbox", new Route.TeacherInbox());
        look("code-long", new Route.ShowCode(longest()));
    }

    private void visitThePupilsPages() {
        Homework homework = shell.services().homework();
        homework.begin(longest(), PlayerName.of("Ada Lovelace"))
                .thenCompose(homework::nextRound)
                .join()
                .guess("-999500000");
        look("begin", new Route.BeginAssignment(longest()));
        look("is-this-you", () -> model(BeginAssignmentViewModel.class).takeOffer());
        look(
                "begin-page",
                new Route.BeginAssignment(
                        spelling(), "Spelling, week 3", "Paste your line into the form.\nBy Friday!"));
        homework.begin(spelling(), PlayerName.of("Ada Lovelace"))
                .thenCompose(homework::nextRound)
                .join()
                .guess("early");
        look("shuffled", new Route.ContinueAssignment(spelling().id()));
        look("home-assigned", new Route.Home());
        look("hand-ins", new Route.HandIns());
        look("hand-in", new Route.HandInLine(Habit.HALVES.play(Habit.CLASSIC, LONG_NAME)));
        look("hand-in-long", new Route.HandInLine(Habit.LEANS_LOW.play(longest(), LONG_NAME)));
    }

    private static Assignment spelling() {
        return new Assignment(
                OwnWordList.of("", WordList.parse(SPELLING, Alphabet.EN)).against(Host.FAIR), 3, false, 1);
    }

    private static Assignment longest() {
        return new Assignment(Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR), 10, true, 16_383);
    }
}
