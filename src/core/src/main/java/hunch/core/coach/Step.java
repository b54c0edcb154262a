package hunch.core.coach;

import hunch.core.guess.Turn;

/**
 * One guess of a review.
 *
 * @param turn the guess and its answer
 * @param grade its grade
 * @param advice what the coach would have said before it
 * @param after the prospect once the guess was chosen but not yet answered; its counts include this guess
 */
public record Step(Turn turn, Grade grade, Advice advice, Prospect after) {
    /** Returns whether a win was sure before this guess and no longer after it. */
    public boolean gaveUpSureWin() {
        return advice.prospect().isSure() && !after.isSure();
    }
}
