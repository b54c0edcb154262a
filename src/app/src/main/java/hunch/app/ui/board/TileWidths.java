package hunch.app.ui.board;

import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How wide the tiles of a closed-up row are, counted in open tiles. A doubted value weighs half an open one and what is
 * out next to nothing, so the middle that the eye sees is the middle by weight.
 */
final class TileWidths {
    private static final double DOUBTED = 0.5;
    private static final double GUESSED = 0.8;
    private static final double ALL_GUESSED = 6;
    private static final double OUT = 0.14;
    private static final double ALL_OUT = 1.6;

    private TileWidths() {}

    /** A width for each position shown. A round that is won keeps the widths from before its last guess. */
    static double[] of(KnownAnswers answers, Span shown) {
        KnownAnswers known = answers.beforeWin();
        Set<Integer> guesses = known.turns().stream().map(Turn::guess).collect(Collectors.toSet());
        double guessed = Math.min(known.holdALie() ? 1 : GUESSED, ALL_GUESSED / guesses.size());
        double out =
                Math.min(OUT, ALL_OUT / Math.max(1, shown.size() - known.left().count()));
        return IntStream.rangeClosed(shown.first(), shown.last())
                .mapToDouble(position -> switch (known.left().standing(position)) {
                    case OPEN -> 1;
                    case DOUBTED -> known.holdALie() ? 1 : DOUBTED;
                    case OUT -> guesses.contains(position) ? guessed : out;
                })
                .toArray();
    }

    /** The shortest that the row has been. A caught lie lengthens it, which must not undo the closing up. */
    static double shortestRow(KnownAnswers answers, Span shown) {
        return IntStream.rangeClosed(0, answers.turns().size())
                .mapToDouble(turns ->
                        DoubleStream.of(of(answers.first(turns), shown)).sum())
                .min()
                .orElseThrow();
    }
}
