package hunch.core.coach;

import hunch.core.guess.Turn;
import java.util.Optional;

/**
 * One guess of a review.
 *
 * @param skill absent where no possible guess was better than another
 * @param mistake what was wrong with it, if it was poor
 * @param advice what the coach would have said before it
 * @param after the prospect once the guess was chosen but not yet answered; its counts include this guess
 */
public record GradedGuess(
        Turn turn, Grade grade, Optional<GuessSkill> skill, Optional<Mistake> mistake, Advice advice, Prospect after) {
    /** Returns whether it counts towards skill. */
    public boolean counts() {
        return skill.isPresent();
    }

    /** Returns the grade to show, or nothing where any possible guess would have been Best. */
    public Optional<Grade> mark() {
        return grade == Grade.BEST && !counts() ? Optional.empty() : Optional.of(grade);
    }

    /** Returns whether a win was sure before this guess and no longer after it. */
    public boolean gaveUpSureWin() {
        return advice.prospect().isSure() && !after.isSure();
    }

    double skillLost() {
        return skill.map(GuessSkill::missing).orElse(0.0);
    }
}
