package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Rules;

/** Solves searching with one lie. A position is three counts: doubted below, open, doubted above. */
record OneLie(int below, int open, int above) {
    private static final int LOST = -1;
    private static final int ENOUGH_FOR_ANY_POSITION = 10;

    /** By guesses, open and doubted below: the most doubted above with which a win is still sure. */
    private static final int[][][] MOST_ABOVE = solve();

    static OneLie of(Candidates left) {
        int below = left.doubtedBelow();
        int open = left.openCount();
        return new OneLie(below, open, left.count() - below - open);
    }

    /** The guesses that make a win sure. */
    int needed() {
        int guesses = 0;
        while (MOST_ABOVE[guesses][open][below] < above) {
            guesses++;
        }
        return guesses;
    }

    /** The same, if the first of them is the candidate at this index. */
    int neededGuessing(int index) {
        int later = below + open + above - 1 - index;
        // "Too high" is "too low" in the mirror.
        var mirrored = new OneLie(/* below= */ above, open, /* above= */ below);
        return 1 + Math.max(neededIfTooLow(index), mirrored.neededIfTooLow(later));
    }

    private int neededIfTooLow(int index) {
        if (index < below) {
            return new OneLie(below - 1 - index, open, above).needed();
        }
        // Of the values before the guess, the doubted ones are out and the open ones become doubted.
        int passed = index - below;
        return passed < open
                ? new OneLie(passed, open - 1 - passed, above).needed()
                : new OneLie(open, 0, above - 1 - (passed - open)).needed();
    }

    private static int[][][] solve() {
        int size = Rules.MAX_LIAR_SIZE;
        int[][][] most = new int[ENOUGH_FOR_ANY_POSITION + 1][size + 1][size + 1];
        for (int guesses = 0; guesses < most.length; guesses++) {
            for (int open = 0; open <= size; open++) {
                for (int below = 0; below + open <= size; below++) {
                    most[guesses][open][below] = mostAbove(most, guesses, open, below);
                }
            }
        }
        return most;
    }

    private static int mostAbove(int[][][] solved, int guesses, int open, int below) {
        if (open == 0) {
            // The lie is spent, so this is plain halving.
            return Math.max(LOST, Halving.reach(guesses) - below);
        }
        if (guesses == 0) {
            return LOST;
        }
        // An answer against every open value leaves only doubted ones, and this many more would still fit.
        int room = Halving.reach(guesses - 1) - open;
        int[][] next = solved[guesses - 1];
        // The guess is a doubted value below, a doubted value above, or one of the open ones.
        int most = LOST;
        if (room >= 0 && below > 0) {
            most = next[open][Math.max(0, below - 1 - room)];
        }
        if (next[open][below] != LOST) {
            most = Math.max(most, next[open][below] + 1 + room);
        }
        for (int under = 0; under < open; under++) {
            int over = open - 1 - under;
            if (next[under][below] >= over) {
                most = Math.max(most, next[over][under]);
            }
        }
        return most;
    }
}
