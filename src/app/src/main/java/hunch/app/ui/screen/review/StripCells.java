package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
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
final class StripCells {
    private static final int MOST_TILES = 26;
    private static final int MOST_WORDS = 6;

    private final GuessMessages game;
    private final Round round;
    private final Candidates left;
    private final int guess;
    private final StripCell.Tone outOfReach;

    StripCells(Messages messages, Round before, int guess) {
        this.game = messages.about(before.rules());
        this.round = before;
        this.left = before.candidates();
        this.guess = guess;
        this.outOfReach = new CoachReasons(messages, before).isSure() ? StripCell.Tone.EXTRA : StripCell.Tone.FAR;
    }

    /** With true answers, one strip shows both: each keeps its own side. */
    List<StripCell> bothSides(Fork fork) {
        if (round.rules().host() == Host.LIAR || (isEvenlySpaced() && extent().size() <= MOST_TILES)) {
            return byPosition(position -> side(fork, position));
        }
        var cells = new ArrayList<StripCell>();
        int below = fork.tooHigh().left().count();
        int firstAbove = left.count() - fork.tooLow().left().count();
        int reach = fork.tooHigh().reach();
        int firstReached = Math.max(0, below - reach);
        int pastReach = firstAbove + Math.min(reach, left.count() - firstAbove);
        cells.addAll(byIndex(outOfReach, 0, firstReached));
        cells.addAll(byIndex(StripCell.Tone.BELOW, firstReached, below));
        cells.add(new StripCell(StripCell.Tone.GUESS, 1, game.value(guess)));
        cells.addAll(byIndex(StripCell.Tone.ABOVE, firstAbove, pastReach));
        cells.addAll(byIndex(outOfReach, pastReach, left.count()));
        return cells;
    }

    /** What one of the Liar's answers makes of each value. */
    List<StripCell> after(Fork.Branch branch) {
        return byPosition(position -> tone(branch.left().standing(position)));
    }

    /** Each value as wide as it weighs, so that the middle by weight is the middle of the strip. */
    List<StripCell> byWeight() {
        return byPosition(position -> tone(left.standing(position))).stream()
                .map(cell -> new StripCell(cell.tone(), cell.weight() * halves(cell.tone()), cell.text()))
                .toList();
    }

    private static int halves(StripCell.Tone tone) {
        return switch (tone) {
            case OUT -> 0;
            case DOUBTED -> 1;
            default -> 2;
        };
    }

    private static StripCell.Tone tone(Candidates.Standing standing) {
        return switch (standing) {
            case OPEN -> StripCell.Tone.OPEN;
            case DOUBTED -> StripCell.Tone.DOUBTED;
            case OUT -> StripCell.Tone.OUT;
        };
    }

    private StripCell.Tone side(Fork fork, int position) {
        if (left.standing(position) == Candidates.Standing.OUT) {
            return StripCell.Tone.OUT;
        }
        long nearer = IntStream.range(Math.min(guess, position) + 1, Math.max(guess, position))
                .filter(between -> left.standing(between) != Candidates.Standing.OUT)
                .count();
        if (nearer >= fork.tooHigh().reach()) {
            return outOfReach;
        }
        return position < guess ? StripCell.Tone.BELOW : StripCell.Tone.ABOVE;
    }

    private List<StripCell> byPosition(IntFunction<StripCell.Tone> toneOf) {
        Span extent = extent();
        IntFunction<StripCell.Tone> tone =
                position -> position == guess ? StripCell.Tone.GUESS : toneOf.apply(position);
        var cells = new ArrayList<StripCell>();
        int first = extent.first();
        for (int last = first; last <= extent.last(); last++) {
            if (extent.size() <= MOST_TILES || last == extent.last() || tone.apply(last + 1) != tone.apply(last)) {
                var run = new Span(first, last);
                cells.add(new StripCell(tone.apply(last), run.size(), game.span(run)));
                first = last + 1;
            }
        }
        return cells;
    }

    private List<StripCell> byIndex(StripCell.Tone tone, int from, int until) {
        if (from == until || left.count() <= MOST_WORDS) {
            return IntStream.range(from, until)
                    .mapToObj(index -> new StripCell(tone, 1, game.value(left.get(index))))
                    .toList();
        }
        return List.of(new StripCell(tone, until - from, game.span(new Span(left.get(from), left.get(until - 1)))));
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
