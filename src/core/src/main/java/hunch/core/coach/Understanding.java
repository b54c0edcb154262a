package hunch.core.coach;

import java.math.BigInteger;
import java.util.List;

/** Whether a pupil's rounds show that they understand halving. Declared from the weakest to the strongest. */
public enum Understanding {
    NOT_YET,
    /** The guesses were good, but too few of them counted. */
    UNCLEAR,
    YES;

    private static final int PASS_PERCENT = 85;
    private static final int FEWEST_LATER_GUESSES = 3;

    /** Pools the guesses that count. An opener can be learnt by heart, so the mean must hold without them too. */
    public static Understanding of(List<Review> unhinted) {
        List<GuessSkill> later = skills(unhinted, 1);
        if (!passes(skills(unhinted, 0)) || !passes(later)) {
            return NOT_YET;
        }
        return later.size() >= FEWEST_LATER_GUESSES ? YES : UNCLEAR;
    }

    private static List<GuessSkill> skills(List<Review> reviews, int firstTurn) {
        return reviews.stream()
                .flatMap(review -> review.guesses().stream().skip(firstTurn))
                .flatMap(guess -> guess.skill().stream())
                .toList();
    }

    // Summed as a fraction, because a mean of exactly 85 passes and one of 84.9 does not.
    private static boolean passes(List<GuessSkill> skills) {
        BigInteger margin = BigInteger.ZERO;
        BigInteger denominator = BigInteger.ONE;
        for (GuessSkill skill : skills) {
            BigInteger whole = BigInteger.valueOf(skill.whole());
            BigInteger above = BigInteger.valueOf(100L * skill.part() - (long) PASS_PERCENT * skill.whole());
            margin = margin.multiply(whole).add(above.multiply(denominator));
            denominator = denominator.multiply(whole);
        }
        return margin.signum() >= 0;
    }
}
