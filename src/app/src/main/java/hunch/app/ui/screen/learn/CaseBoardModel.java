package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.CaseTask;
import hunch.app.service.learn.Task;
import hunch.app.ui.board.detective.DetectiveBoardModel;
import hunch.app.ui.board.detective.Spotlight;
import hunch.app.ui.mvvm.Templated;
import hunch.core.detective.BallMarks;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import java.util.List;
import java.util.function.IntConsumer;

/** A {@link CaseTask} on the board of Detective. A press on a ball is a pick, and the task decides its mark. */
public final class CaseBoardModel implements Templated {

    private final DetectiveBoardModel board;
    private BallMarks shown = BallMarks.NONE;

    CaseBoardModel(Messages messages, IntConsumer picks) {
        board = new DetectiveBoardModel(messages, new Evidence(DrawSize.THREE_OF_9, List.of()));
        board.marksProperty()
                .subscribe((was, now) -> board.evidence().size().allBalls().numbers().stream()
                        .filter(ball -> board.marks().on(ball) != shown.on(ball))
                        .findFirst()
                        .ifPresent(picks::accept));
    }

    @Override
    public String template() {
        return "learn/case-board";
    }

    public DetectiveBoardModel getBoard() {
        return board;
    }

    CaseBoardModel show(CaseTask task, boolean hinted, boolean going) {
        shown = task.marks();
        board.setEvidence(task.evidence());
        board.resetMarks(shown);
        board.setLocked(!going);
        if (task.wholeCase() && task.outcome() == Task.Outcome.SOLVED) {
            board.setSpotlight(Spotlight.onBalls(task.draw()));
        } else {
            boolean explained = hinted || task.outcome() != Task.Outcome.GOING;
            board.setSpotlight(explained ? Spotlight.onStep(task.step()) : Spotlight.onTicketsOf(task.step()));
        }
        return this;
    }
}
