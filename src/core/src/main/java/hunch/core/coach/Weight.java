package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some values, weighed for the method against the Liar: a doubted value weighs half an open one, and the guess is the
 * middle by weight.
 */
public record Weight(int open, int doubted) {
    /** Returns the weight of the candidates before a position, which need not be one itself. */
    public static Weight below(Candidates left, int position) {
        return ofFirst(left, left.countBelow(position));
    }

    /** Returns the weight of the candidates after a position. */
    public static Weight above(Candidates left, int position) {
        Weight all = ofFirst(left, left.count());
        Weight upTo = below(left, position + 1);
        return new Weight(all.open - upTo.open, all.doubted - upTo.doubted);
    }

    /**
     * Returns the one or two candidates whose heavier side is lightest, in rising order. Where all weigh the same, they
     * are the plain middle.
     */
    public static List<Integer> middles(Candidates left) {
        if (left.openCount() == 0 || left.openCount() == left.count()) {
            return IntStream.rangeClosed((left.count() - 1) / 2, left.count() / 2)
                    .mapToObj(left::get)
                    .toList();
        }
        int lightest =
                left.positions().map(value -> heavierSide(left, value)).min().orElseThrow();
        return left.positions()
                .filter(value -> heavierSide(left, value) == lightest)
                .boxed()
                .toList();
    }

    /** Returns the most guesses that the method takes from here, whichever of two middles is chosen. */
    public static int guessesNeeded(Candidates left) {
        if (left.openCount() == 0) {
            return Halving.needed(left.count());
        }
        int most = 0;
        for (int guess : middles(left)) {
            most = Math.max(most, guessesNeeded(left.after(guess, Clue.TOO_LOW)));
            most = Math.max(most, guessesNeeded(left.after(guess, Clue.TOO_HIGH)));
        }
        return 1 + most;
    }

    /** Returns how many values there are, whatever they weigh. */
    public int count() {
        return open + doubted;
    }

    /** Returns the weight in halves: two for an open value and one for a doubted one. */
    public int halves() {
        return 2 * open + doubted;
    }

    private static int heavierSide(Candidates left, int guess) {
        return Math.max(below(left, guess).halves(), above(left, guess).halves());
    }

    private static Weight ofFirst(Candidates left, int count) {
        int open = Math.max(0, Math.min(left.openCount(), count - left.doubtedBelow()));
        return new Weight(open, count - open);
    }
}
