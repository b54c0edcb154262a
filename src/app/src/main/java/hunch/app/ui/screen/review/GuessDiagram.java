package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.guess.Round;
import java.util.List;

/** A guess with both of the answers that it could get, ready to draw. */
public final class GuessDiagram {
    private final String caption;
    private final boolean doubtful;
    private final List<StripCell> cells;
    private final AnswerView tooHigh;
    private final AnswerView tooLow;

    GuessDiagram(Messages messages, Round before, int guess, String captionKey) {
        var reasons = new CoachReasons(messages, before);
        var values = new StripCells(messages, before, guess);
        Fork fork = Coach.fork(before, guess);
        caption = messages.text(captionKey, reasons.quoted(guess));
        doubtful = reasons.mayStillLie();
        cells = doubtful ? List.of() : values.bothSides(fork);
        tooHigh = new AnswerView(messages, reasons, values, fork.tooHigh());
        tooLow = new AnswerView(messages, reasons, values, fork.tooLow());
    }

    public String getCaption() {
        return caption;
    }

    /** Whether an answer may be a lie, so that each needs a strip of its own. */
    public boolean isDoubtful() {
        return doubtful;
    }

    public List<StripCell> getCells() {
        return cells;
    }

    public AnswerView getTooHigh() {
        return tooHigh;
    }

    public AnswerView getTooLow() {
        return tooLow;
    }

    public List<AnswerView> getAnswers() {
        return doubtful ? List.of(tooHigh, tooLow) : List.of();
    }
}
