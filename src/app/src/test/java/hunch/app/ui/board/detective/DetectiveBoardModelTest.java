package hunch.app.ui.board.detective;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.core.detective.BallMark;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DetectiveBoardModelTest {
    private final DetectiveBoardModel board =
            new DetectiveBoardModel(new Messages(Locale.US), new Evidence(DrawSize.THREE_OF_9, List.of()));

    private BallMark pressed(int ball) {
        board.press(ball, false);
        return board.marks().on(ball);
    }

    @Test
    void pressesGoInOutAndOpenAndEachIsUndone() {
        assertThat(List.of(pressed(4), pressed(4), pressed(4)))
                .containsExactly(BallMark.IN, BallMark.OUT, BallMark.OPEN);
        board.undo();
        assertThat(board.marks().on(4)).isEqualTo(BallMark.OUT);
        board.undo();
        board.undo();
        board.undo();
        assertThat(board.marks()).isEqualTo(BallMarks.NONE);
    }

    @Test
    void pencilMarksAreMadeFirmByAPressOrRubbedOutTogether() {
        board.getPencil().setOn(true);
        assertThat(List.of(pressed(1), pressed(2), pressed(2), pressed(3)))
                .containsExactly(BallMark.PENCIL_IN, BallMark.PENCIL_IN, BallMark.PENCIL_OUT, BallMark.PENCIL_IN);
        board.getPencil().setOn(false);
        assertThat(pressed(2)).isEqualTo(BallMark.OUT);
        board.rubOutPencil();
        assertThat(board.marks()).isEqualTo(BallMarks.firm(Balls.NONE, Balls.of(2)));
    }

    @Test
    void aLockedBoardKeepsItsMarks() {
        pressed(1);
        board.setLocked(true);
        pressed(2);
        board.undo();
        assertThat(board.marks()).isEqualTo(BallMarks.firm(Balls.of(1), Balls.NONE));
    }
}
