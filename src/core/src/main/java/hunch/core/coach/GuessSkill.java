package hunch.core.coach;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalInt;

/** A guess's skill as an exact fraction of full marks. */
public record GuessSkill(int part, int whole) {
    static GuessSkill upTo(int part, int whole) {
        return new GuessSkill(Math.min(part, whole), whole);
    }

    /** Returns the mean out of 100. Summed exactly, since a double could round a half the wrong way. */
    public static OptionalInt meanPercent(List<GuessSkill> skills) {
        if (skills.isEmpty()) {
            return OptionalInt.empty();
        }
        BigDecimal parts = BigDecimal.ZERO;
        BigDecimal whole = BigDecimal.ONE;
        for (GuessSkill skill : skills) {
            BigDecimal factor = BigDecimal.valueOf(skill.whole);
            parts = parts.multiply(factor).add(whole.multiply(BigDecimal.valueOf(skill.part)));
            whole = whole.multiply(factor);
        }
        BigDecimal outOf = whole.multiply(BigDecimal.valueOf(skills.size()));
        return OptionalInt.of(
                parts.movePointRight(2).divide(outOf, 0, RoundingMode.HALF_UP).intValue());
    }

    double missing() {
        return (double) (whole - part) / whole;
    }
}
