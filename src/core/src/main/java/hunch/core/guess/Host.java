package hunch.core.guess;

import hunch.core.chance.SplitMix;

/** The opponent who answers guesses. Every answer is a pure function of the setup and the guesses so far. */
public enum Host {
    /** Has a secret and tells the truth. */
    FAIR,
    /** Has no secret: gives whichever answer leaves the most values open. The seed breaks ties. */
    TRICKY,
    /** Has a secret and may give one false too-low or too-high. The seed fixes which. */
    LIAR;

    Clue answer(Setup setup, Candidates left, int turn, int guess) {
        return switch (this) {
            case FAIR -> Clue.compare(guess, setup.secret());
            case TRICKY -> leaveTheMost(left, guess, SplitMix.at(setup.seed(), turn) < 0);
            case LIAR ->
                turn == setup.lieTurn() ? Clue.compare(setup.secret(), guess) : Clue.compare(guess, setup.secret());
        };
    }

    private static Clue leaveTheMost(Candidates left, int guess, boolean tieIsTooLow) {
        int above = left.after(guess, Clue.TOO_LOW).count();
        int below = left.after(guess, Clue.TOO_HIGH).count();
        if (above != below) {
            return above > below ? Clue.TOO_LOW : Clue.TOO_HIGH;
        }
        if (above == 0) {
            return Clue.RIGHT;
        }
        return tieIsTooLow ? Clue.TOO_LOW : Clue.TOO_HIGH;
    }
}
