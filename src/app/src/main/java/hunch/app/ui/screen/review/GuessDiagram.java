package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import java.util.List;

/**
 * A picture of a guess. One strip shows its two sides, by count or by weight. Where weight does not explain a guess
 * against the Liar, each answer has a strip of its own.
 */
public final class GuessDiagram {
    private final Messages messages;
    private final CoachReasons reasons;
    private final String caption;
    private final List<StripCell> cells;
    private final DiagramSide tooHigh;
    private final DiagramSide tooLow;

    GuessDiagram(Messages messages, Round before, int guess, String captionKey, boolean byWeight) {
        this.messages = messages;
        reasons = new CoachReasons(messages, before);
        caption = messages.text(captionKey, reasons.quoted(guess));
        var values = new StripCells(messages, before, guess);
        Candidates left = before.candidates();
        Fork fork = Coach.fork(before, guess);
        if (byWeight) {
            cells = values.byWeight();
            tooHigh = weighed(Clue.TOO_HIGH, Weight.below(left, guess));
            tooLow = weighed(Clue.TOO_LOW, Weight.above(left, guess));
        } else if (left.mayStillLie()) {
            cells = List.of();
            tooHigh = answered(fork.tooHigh(), values);
            tooLow = answered(fork.tooLow(), values);
        } else {
            cells = values.bothSides(fork);
            tooHigh = counted(fork.tooHigh());
            tooLow = counted(fork.tooLow());
        }
    }

    public String getCaption() {
        return caption;
    }

    public boolean isOneStrip() {
        return !cells.isEmpty();
    }

    public List<StripCell> getCells() {
        return cells;
    }

    public DiagramSide getTooHigh() {
        return tooHigh;
    }

    public DiagramSide getTooLow() {
        return tooLow;
    }

    public List<DiagramSide> getAnswers() {
        return isOneStrip() ? List.of() : List.of(tooHigh, tooLow);
    }

    private DiagramSide weighed(Clue clue, Weight weight) {
        return new DiagramSide(
                clue,
                messages.text("review.weighs", reasons.weight(weight)),
                messages.text("coach.openAndDoubted", weight.open(), weight.doubted()),
                false,
                List.of());
    }

    private DiagramSide answered(Fork.Branch branch, StripCells values) {
        String leaves =
                messages.text("review.ifLiar", reasons.answer(branch.clue()), reasons.openAndDoubted(branch.left()));
        String search =
                branch.isSure() ? takes(branch) : messages.text("review.takesMore", branch.needed(), branch.guesses());
        return new DiagramSide(branch.clue(), leaves, search, endsSureWin(branch), values.after(branch));
    }

    private DiagramSide counted(Fork.Branch branch) {
        String leaves = messages.text(
                "review.if", reasons.answer(branch.clue()), branch.left().count());
        return new DiagramSide(branch.clue(), leaves, search(branch), endsSureWin(branch), List.of());
    }

    private String search(Fork.Branch branch) {
        if (branch.isSure()) {
            return takes(branch);
        }
        if (branch.guesses() == 0) {
            return messages.text("review.noGuessLeft");
        }
        return endsSureWin(branch)
                ? messages.text("review.tooMany", branch.left().count() - branch.reach(), branch.guesses())
                : messages.text("review.reaches", branch.guesses(), branch.reach());
    }

    private String takes(Fork.Branch branch) {
        return branch.left().count() == 0
                ? messages.text("review.neverSaid")
                : messages.text("review.takes", branch.needed());
    }

    private boolean endsSureWin(Fork.Branch branch) {
        return reasons.isSure() && !branch.isSure();
    }
}
