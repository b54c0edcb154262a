package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Fork;
import hunch.core.guess.Clue;
import java.util.List;

/** One answer that a guess could get, ready to show. */
public final class AnswerView {
    /** Whether it would end a sure win. Where none was sure, too few guesses are no fault of this one. */
    public enum Room {
        NO_FAULT,
        TOO_FEW
    }

    private final Messages messages;
    private final CoachReasons reasons;
    private final StripCells cells;
    private final Fork.Branch branch;

    AnswerView(Messages messages, CoachReasons reasons, StripCells cells, Fork.Branch branch) {
        this.messages = messages;
        this.reasons = reasons;
        this.cells = cells;
        this.branch = branch;
    }

    public Clue getClue() {
        return branch.clue();
    }

    public String getLeaves() {
        String answer = reasons.answer(branch.clue());
        return reasons.mayStillLie()
                ? messages.text("review.ifLiar", answer, reasons.openAndDoubted(branch.left()))
                : messages.text("review.if", answer, branch.left().count());
    }

    public Room getRoom() {
        return reasons.isSure() && !branch.isSure() ? Room.TOO_FEW : Room.NO_FAULT;
    }

    public String getSearch() {
        int count = branch.left().count();
        if (count == 0) {
            return messages.text("review.neverSaid");
        }
        if (branch.guesses() == 0) {
            return messages.text("review.noGuessLeft");
        }
        if (reasons.mayStillLie()) {
            return messages.text(
                    branch.isSure() ? "review.takes" : "review.takesMore", branch.needed(), branch.guesses());
        }
        if (branch.isSure()) {
            return messages.text("review.enough", branch.guesses());
        }
        return reasons.isSure()
                ? messages.text("review.tooMany", count - branch.reach(), branch.guesses())
                : messages.text("review.reaches", branch.guesses(), branch.reach());
    }

    /** Against the Liar, what this answer makes of each value. */
    public List<StripCell> getCells() {
        return reasons.mayStillLie() ? cells.after(branch) : List.of();
    }
}
