package hunch.app.desktop.review;

import hunch.core.coach.Step;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One guess on the range as it stood before it.
 *
 * @param window the positions drawn: the whole scale if it is small, else just what was left and the guess
 */
public record RangePicture(Span window, List<Piece> pieces, Span best, int guess, int secret) {
    private static final int MOST_CELLS = 100;

    /** A run of positions that look alike. */
    public record Piece(Span span, Candidates.Standing standing) {}

    static RangePicture of(Round finished, int turn, Step step) {
        Candidates left = finished.before(turn).candidates();
        int guess = step.turn().guess();
        int size = finished.rules().scale().size();
        Span open = left.span();
        Span window = size <= MOST_CELLS
                ? new Span(0, size - 1)
                : new Span(Math.min(open.first(), guess), Math.max(open.last(), guess));
        Stream<Span> spans = window.size() <= MOST_CELLS
                ? IntStream.rangeClosed(window.first(), window.last())
                        .mapToObj(position -> new Span(position, position))
                : Stream.of(new Span(window.first(), open.first() - 1), open, new Span(open.last() + 1, window.last()));
        List<Piece> pieces = spans.filter(span -> span.size() > 0)
                .map(span -> new Piece(span, left.standing(span.first())))
                .toList();
        return new RangePicture(window, pieces, step.advice().best(), guess, finished.answer());
    }
}
