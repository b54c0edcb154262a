package hunch.app.ui.screen.detective;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.WindowTestBase;
import hunch.core.challenge.Challenge;
import hunch.core.coach.Medal;
import hunch.core.detective.BallMark;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DetectiveWindowTest extends WindowTestBase {
    private void open(DetectiveSetup setup) {
        launch("code", new Challenge.Detective(setup).code());
        await("detective");
    }

    private BallMarks marks() {
        return get(() -> model(DetectiveViewModel.class).getBoard().marks());
    }

    @Test
    void marksTakeEveryPressHoweverQuick() {
        open(new CaseSetup(CaseLevel.ONE, 0));
        click("#ball-1");
        robot.doubleClickOn(find("#ball-4")).clickOn(find("#ball-5")).rightClickOn(find("#ball-6"));
        settle();
        assertThat(marks()).isEqualTo(BallMarks.firm(Balls.of(1, 5), Balls.of(4, 6)));
        assertThat(find("#ticket-1").getAccessibleText()).endsWith("1 of 1");
        assertThat(find("#ticket-3").getAccessibleText()).endsWith("done");
        robot.doubleClickOn(find("#undo"));
        settle();
        assertThat(marks()).isEqualTo(BallMarks.firm(Balls.of(1), Balls.of(4)));
    }

    @Test
    void aCaseIsSolvedByKeyboard() {
        var setup = new CaseSetup(CaseLevel.SEVEN, 0);
        open(setup);
        press(KeyCode.LEFT);
        press(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(marks().on(20)).isEqualTo(BallMark.PENCIL_OUT);
        press(KeyCode.BACK_SPACE);
        for (int ball : DetectiveGame.start(setup).draw().numbers()) {
            String.valueOf(ball).chars().forEach(digit -> press(KeyCode.getKeyCode(Character.toString(digit))));
            press(KeyCode.UP);
        }
        press(KeyCode.ENTER);
        await("result");
        assertThat(model(DetectiveResultViewModel.class).getMedal()).isEqualTo(Medal.GOLD);
    }

    @Test
    void aTicketIsClickedOrTypedAndMarkingLeavesTheKeysWithIt() {
        open(new RoundSetup(TicketRules.of(DrawSize.TWO_OF_6), Balls.of(2, 5), 0));
        List.of("#draft-1", "#draft-3", "#draft-3", "#draft-2", "#handIn").forEach(this::click);
        assertThat(text("#headline")).isEqualTo("You matched 1 of 2.");
        click("#ball-2");
        press(KeyCode.DIGIT5);
        press(KeyCode.ENTER);
        await("result");
        assertThat(text("#heading")).isEqualTo("You found it! The draw was 2 and 5.");
    }
}
