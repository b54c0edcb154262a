package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;

/** What each of the two answers to a wrong guess would leave. */
public record Fork(Branch tooHigh, Branch tooLow) {
    /**
     * What one answer leaves.
     *
     * @param left the values still possible, which may be none
     * @param needed the guesses that make a win sure from there
     * @param guesses the guesses then in hand
     */
    public record Branch(Clue clue, Candidates left, int needed, int guesses) {
        public boolean isSure() {
            return needed <= guesses;
        }

        /** Returns the most values that the guesses in hand can search, given true answers. */
        public int reach() {
            return Halving.reach(guesses);
        }
    }

    /** Returns the branch that needs more guesses or, failing that, leaves more values. */
    public Branch worse() {
        int harder = tooHigh.needed() != tooLow.needed()
                ? tooHigh.needed() - tooLow.needed()
                : tooHigh.left().count() - tooLow.left().count();
        return harder > 0 ? tooHigh : tooLow;
    }

    Branch after(Clue miss) {
        return miss == Clue.TOO_HIGH ? tooHigh : tooLow;
    }
}
