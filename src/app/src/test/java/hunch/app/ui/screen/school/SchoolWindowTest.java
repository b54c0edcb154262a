package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.school.Classes;
import hunch.app.service.school.Homework;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SchoolWindowTest extends WindowTestBase {
    @Test
    void aPupilDoesAnAssignmentByKeyboard() {
        HandIn ada = Habit.HALVES.play(new Assignment(Fixtures.NUMBER, 2, false, 5), "Ada");
        launch("code", ada.assignment().code());
        await("assignment-begin");
        enter("Ada");
        for (Round round : ada.rounds()) {
            await("round");
            round.turns().forEach(turn -> enter(String.valueOf(turn.guess() + 1)));
            await("result");
            press(KeyCode.ENTER);
        }
        await("hand-in");
        press(KeyCode.ENTER);
        assertThat(platform.clipboard).isEqualTo(ada.line()).isEqualTo(text("#line"));
    }

    @Test
    void myAssignmentsStartsAtTheUnfinishedOneOrElseAtTheCode() {
        launch();
        go(new Route.HandIns());
        await(() -> model(HandInsViewModel.class).isListed());
        assertThat(get(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("enterCode");

        Homework homework = shell.services().homework();
        Fixtures.win(homework.begin(new Assignment(Fixtures.NUMBER, 1, false, 1), PlayerName.of("Ada"))
                .thenCompose(homework::nextRound)
                .join());
        Fixtures.win(homework.begin(new Assignment(Fixtures.NUMBER, 2, false, 2), PlayerName.of("Ada"))
                .thenCompose(homework::nextRound)
                .join());
        go(new Route.Home());
        go(new Route.HandIns());
        await(() -> model(HandInsViewModel.class).isListed());
        press(KeyCode.ENTER);
        await("round");
    }

    @Test
    void theMarkbookIsWalkedByKeyboardAndKeepsItsPlaceAcrossAReview() {
        launch();
        List<Assignment> term = IntStream.range(0, 12)
                .mapToObj(week -> new Assignment(Fixtures.NUMBER, 3, false, week))
                .toList();
        term.forEach(assignment -> shell.services()
                .assignments(Runnable::run)
                .addByCode(null, assignment)
                .join());
        go(new Route.ClassMarkbook(null));
        platform.clipboard = Habit.HALVES.play(term.get(11), "Ada").line() + "\n"
                + Habit.COUNTS_UP.play(term.get(1), "Bo").line();
        press(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> model(MarkbookViewModel.class).getGrid().rows().size() == 2);
        fx(() -> find("#table").requestFocus());
        press(KeyCode.DOWN);
        IntStream.range(0, 10).forEach(step -> press(KeyCode.LEFT));
        press(KeyCode.ENTER);
        assertBosRoundsAreOpen();

        click("#review");
        await("review");
        click("#back");
        await(() -> model(MarkbookViewModel.class).getGrid().rows().size() == 2);
        press(KeyCode.ENTER);
        assertBosRoundsAreOpen();

        click("#close");
        for (int page = 0; page < term.size() && !get(() -> find("#later").isDisabled()); page++) {
            click("#later");
        }
        click("Yes");
        await("pupil-marks");
        assertThat(text("#pupil")).isEqualTo("Ada");
    }

    @Test
    void afterOneNameIsLinkedTheKeyboardIsAtTheNext() {
        launch();
        Classes classes = shell.services().classes(Runnable::run);
        String classId = classes.create("5B").join();
        classes.addRegister(classId, "Ada Oak\nCy Day").join();
        shell.services()
                .assignments(Runnable::run)
                .addByCode(classId, Habit.CLASSIC)
                .join();
        go(new Route.TeacherInbox());
        platform.clipboard = Habit.HALVES.line("Ada") + "\n" + Habit.HALVES.line("Cy");
        press(KeyCode.ENTER);
        await(() -> model(InboxViewModel.class).getItems().size() == 2);

        fx(() -> find("#link").requestFocus());
        press(KeyCode.ENTER);
        await(() -> model(InboxViewModel.class).getItems().size() == 1);
        await(() -> find("#link").isFocused());
        press(KeyCode.ENTER);
        await(() -> model(InboxViewModel.class).isClear());
        assertThat(shell.services().school().load().join().markbook(classId).handedIn(0))
                .isEqualTo(2);
    }

    @Test
    void aSlipInACodeIsLeftToBeMended() {
        launch();
        go(new Route.EnterCode());
        enter("AMVMX-RF67J-V3");
        press(KeyCode.BACK_SPACE);
        enter("4");
        await("assignment-begin");
        assertThat(text("#summary")).startsWith("3 rounds of Number");
    }

    private void assertBosRoundsAreOpen() {
        await("pupil-marks");
        await(() -> !model(PupilMarksViewModel.class).getLines().isEmpty());
        assertThat(List.of(text("#pupil"), text("#verdict"))).containsExactly("Bo", "Not yet");
    }
}
