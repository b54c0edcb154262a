package hunch.app.desktop.review;

import hunch.app.text.CoachReasons;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.coach.Fork;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Lays out the values around a guess: one tile each where they are few, and otherwise in runs. */
final class Cells {
    private static final int MOST_TILES = 26;
    private static final int MOST_WORDS = 6;

    private final GuessWords game;
    private final Round round;
    private final Candidates left;
    private final int guess;
    private final Cell.Tone outOfReach;

    Cells(Words words, Round before, int guess) {
        this.game = words.about(before.rules());
        this.round = before;
        this.left = before.candidates();
        this.guess = guess;
        this.outOfReach = new CoachReasons(words, before).isSure() ? Cell.Tone.EXTRA : Cell.Tone.FAR;
    }

    /** With true answers, one strip shows both: each keeps its own side. */
    List<Cell> bothSides(Fork fork) {
        if (round.rules().host() == Host.LIAR || (isEvenlySpaced() && extent().size() <= MOST_TILES)) {
            return byPosition(position -> side(fork, position));
        }
        var cells = new ArrayList<Cell>();
        int below = fork.tooHigh().left().count();
        int firstAbove = left.count() - fork.tooLow().left().count();
        int reach = fork.tooHigh().reach();
        int firstReached = Math.max(0, below - reach);
        int pastReach = firstAbove + Math.min(reach, left.count() - firstAbove);
        cells.addAll(byIndex(outOfReach, 0, firstReached));
        cells.addAll(byIndex(Cell.Tone.BELOW, firstReached, below));
        cells.add(new Cell(Cell.Tone.GUESS, 1, game.value(guess)));
        cells.addAll(byIndex(Cell.Tone.ABOVE, firstAbove, pastReach));
        cells.addAll(byIndex(outOfReach, pastReach, left.count()));
        return cells;
    }

    /** What one of the Liar's answers makes of each value. */
    List<Cell> after(Fork.Branch branch) {
        return byPosition(position -> switch (branch.left().standing(position)) {
            case OPEN -> Cell.Tone.OPEN;
            case DOUBTED -> Cell.Tone.DOUBTED;
            case OUT -> Cell.Tone.OUT;
        });
    }

    private Cell.Tone side(Fork fork, int position) {
        if (left.standing(position) == Candidates.Standing.OUT) {
            return Cell.Tone.OUT;
        }
        long nearer = IntStream.range(Math.min(guess, position) + 1, Math.max(guess, position))
                .filter(between -> left.standing(between) != Candidates.Standing.OUT)
                .count();
        if (nearer >= fork.tooHigh().reach()) {
            return outOfReach;
        }
        return position < guess ? Cell.Tone.BELOW : Cell.Tone.ABOVE;
    }

    private List<Cell> byPosition(IntFunction<Cell.Tone> toneOf) {
        Span extent = extent();
        IntFunction<Cell.Tone> tone = position -> position == guess ? Cell.Tone.GUESS : toneOf.apply(position);
        var cells = new ArrayList<Cell>();
        int first = extent.first();
        for (int last = first; last <= extent.last(); last++) {
            if (extent.size() <= MOST_TILES || last == extent.last() || tone.apply(last + 1) != tone.apply(last)) {
                var run = new Span(first, last);
                cells.add(new Cell(tone.apply(last), run.size(), game.span(run)));
                first = last + 1;
            }
        }
        return cells;
    }

    private List<Cell> byIndex(Cell.Tone tone, int from, int until) {
        if (from == until || left.count() <= MOST_WORDS) {
            return IntStream.range(from, until)
                    .mapToObj(index -> new Cell(tone, 1, game.value(left.get(index))))
                    .toList();
        }
        return List.of(new Cell(tone, until - from, game.span(new Span(left.get(from), left.get(until - 1)))));
    }

    /** Between two words that could be the secret there are others that could not. */
    private boolean isEvenlySpaced() {
        return round.rules().scale().kind() != Scale.Kind.WORD;
    }

    private Span extent() {
        return new Span(
                Math.min(guess, left.span().first()),
                Math.max(guess, left.span().last()));
    }
}
