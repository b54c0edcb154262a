package hunch.core.coach;

import java.util.List;
import java.util.OptionalInt;

/** The reward for one round. Constants run from best to worst. */
public enum Medal {
    /** A win with every guess Best. */
    GOLD,
    /** A win with no guess Risky or Wasted, and good skill. */
    SILVER,
    /** Any other win, and any win with a hint. */
    BRONZE,
    /** A round that was not won. */
    NONE;

    /** Returns the medal for a win with these grades and this skill, which is absent if no guess counted. */
    public static Medal forWin(List<Grade> grades, OptionalInt skill, boolean hinted) {
        if (hinted || !grades.stream().allMatch(Grade::isGood)) {
            return BRONZE;
        }
        if (grades.stream().allMatch(grade -> grade == Grade.BEST)) {
            return GOLD;
        }
        return skill.orElse(0) >= Coach.GOOD_SKILL ? SILVER : BRONZE;
    }
}
