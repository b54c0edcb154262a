package hunch.app.desktop.review;

import hunch.app.text.CoachReasons;
import hunch.app.text.Words;
import hunch.core.coach.Fork;
import hunch.core.guess.Clue;
import java.util.List;

/** One answer that a guess could get, ready to show. */
public final class Answer {
    /** Whether it would end a sure win. Where none was sure, too few guesses are no fault of this one. */
    public enum Room {
        NO_FAULT,
        TOO_FEW
    }

    private final Words words;
    private final CoachReasons reasons;
    private final Cells cells;
    private final Fork.Branch branch;

    Answer(Words words, CoachReasons reasons, Cells cells, Fork.Branch branch) {
        this.words = words;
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
                ? words.text("review.ifLiar", answer, reasons.openAndDoubted(branch.left()))
                : words.text("review.if", answer, branch.left().count());
    }

    public Room getRoom() {
        return reasons.isSure() && !branch.isSure() ? Room.TOO_FEW : Room.NO_FAULT;
    }

    public String getSearch() {
        int count = branch.left().count();
        if (count == 0) {
            return words.text("review.neverSaid");
        }
        if (branch.guesses() == 0) {
            return words.text("review.noGuessLeft");
        }
        if (reasons.mayStillLie()) {
            return words.text(branch.isSure() ? "review.takes" : "review.takesMore", branch.needed(), branch.guesses());
        }
        if (branch.isSure()) {
            return words.text("review.enough", branch.guesses());
        }
        return reasons.isSure()
                ? words.text("review.tooMany", count - branch.reach(), branch.guesses())
                : words.text("review.reaches", branch.guesses(), branch.reach());
    }

    /** Against the Liar, what this answer makes of each value. */
    public List<Cell> getCells() {
        return reasons.mayStillLie() ? cells.after(branch) : List.of();
    }
}
