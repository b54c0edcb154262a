package hunch.app.desktop.review;

import hunch.app.text.CoachReasons;
import hunch.app.text.Words;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.guess.Round;
import java.util.List;

/** A guess with both of the answers that it could get, ready to draw. */
public final class Picture {
    private final String caption;
    private final boolean doubtful;
    private final List<Cell> cells;
    private final Answer tooHigh;
    private final Answer tooLow;

    Picture(Words words, Round before, int guess, String captionKey) {
        var reasons = new CoachReasons(words, before);
        var values = new Cells(words, before, guess);
        Fork fork = Coach.fork(before, guess);
        caption = words.text(captionKey, reasons.quoted(guess));
        doubtful = reasons.mayStillLie();
        cells = doubtful ? List.of() : values.bothSides(fork);
        tooHigh = new Answer(words, reasons, values, fork.tooHigh());
        tooLow = new Answer(words, reasons, values, fork.tooLow());
    }

    public String getCaption() {
        return caption;
    }

    /** Whether an answer may be a lie, so that each needs a strip of its own. */
    public boolean isDoubtful() {
        return doubtful;
    }

    public List<Cell> getCells() {
        return cells;
    }

    public Answer getTooHigh() {
        return tooHigh;
    }

    public Answer getTooLow() {
        return tooLow;
    }

    public List<Answer> getAnswers() {
        return doubtful ? List.of(tooHigh, tooLow) : List.of();
    }
}
