package hunch.app.ui.board;

import hunch.app.ui.chart.Axis;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which part of a scale the board shows, and the round steps along it. */
final class Zoom {
    private static final int MOST_TILES = 100;
    // With the two guesses that bound them, these fill three rows.
    private static final int FEW_ENOUGH_FOR_TILES = 28;
    private static final int FEWEST_STOPS = 20;

    private Zoom() {}

    /** The values to show as tiles: all of a short scale, and the last few of a long one. */
    static Optional<Span> tiles(KnownAnswers answers) {
        int size = answers.rules().scale().size();
        if (size <= MOST_TILES) {
            return Optional.of(new Span(0, size - 1));
        }
        return windows(answers).stream()
                .filter(window -> window.size() <= FEW_ENOUGH_FOR_TILES)
                .findFirst()
                .map(few -> new Span(Math.max(0, few.first() - 1), Math.min(size - 1, few.last() + 1)));
    }

    /** The stretch of the number line: what is left or, at the end, what was left before the last guess. */
    static Span line(KnownAnswers answers) {
        List<Span> windows = windows(answers);
        return windows.get(windows.size() - 1);
    }

    /** The power of ten that a dragged marker stops at: fine enough to aim with, coarse enough to hit. */
    static int stop(Span window) {
        int step = 1;
        while (step * 10 * FEWEST_STOPS <= window.size()) {
            step *= 10;
        }
        return step;
    }

    /** The smallest of 1, 2, 5, 10, 20 and so on that cuts a stretch into no more than so many parts. */
    static int roundStep(double stretch, int mostParts) {
        return (int) Axis.roundStep(Math.max(1, stretch / mostParts));
    }

    private static List<Span> windows(KnownAnswers answers) {
        Candidates left = answers.first(0).left();
        var windows = new ArrayList<>(List.of(left.span()));
        for (Turn turn : answers.turns()) {
            left = left.after(turn.guess(), turn.clue());
            if (turn.clue() != Clue.RIGHT && left.count() > 0) {
                windows.add(left.span());
            }
        }
        return windows;
    }
}
