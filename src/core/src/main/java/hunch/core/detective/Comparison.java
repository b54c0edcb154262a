package hunch.core.detective;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Rows of the board to set against each other, which under some marks force a {@link Deduction}.
 *
 * @param added bit {@code n} stands for ticket {@code n}, and bit 0 for the draw
 * @param taken likewise
 */
record Comparison(int added, int taken) {
    private static final int DRAW = 1;

    /** Every comparison of so many tickets at a time, the narrowest first. */
    static List<Comparison> all(int tickets, int fromWidth, int toWidth) {
        List<Comparison> all = new ArrayList<>();
        for (int width = fromWidth; width <= toWidth; width++) {
            addGroups(all, 0, 1, tickets, width);
        }
        return all;
    }

    Optional<Deduction> deduce(List<Need> needs) {
        int[] weights = new int[needs.get(0).ticket().balls().count() + 1];
        int lead = weigh(needs, added, 1, weights) + weigh(needs, taken, -1, weights);
        int in = 0;
        int out = 0;
        for (int ball = 1; ball < weights.length; ball++) {
            if (weights[ball] > 0) {
                in |= 1 << ball;
                lead -= weights[ball];
            } else if (weights[ball] < 0) {
                out |= 1 << ball;
            }
        }
        if (lead != 0 || (in | out) == 0) {
            return Optional.empty();
        }
        return Optional.of(new Deduction(rows(needs, added), rows(needs, taken), new Balls(in), new Balls(out)));
    }

    private static void addGroups(List<Comparison> all, int group, int lowest, int tickets, int width) {
        if (Integer.bitCount(group) < width) {
            for (int ticket = lowest; ticket <= tickets; ticket++) {
                addGroups(all, group | 1 << ticket, ticket + 1, tickets, width);
            }
            return;
        }
        // Within a group, the step that is easiest to see comes first.
        if (width == 1) {
            all.add(new Comparison(0, group));
            all.add(new Comparison(group, 0));
        }
        for (int some = (group - 1) & group; some > 0; some = (some - 1) & group) {
            all.add(new Comparison(some, group & ~some));
        }
        all.add(new Comparison(group, DRAW));
        all.add(new Comparison(DRAW, group));
    }

    /** Adds the sign to the weight of each open ball of each row, and returns the signed sum of their needs. */
    private static int weigh(List<Need> needs, int rows, int sign, int[] weights) {
        int matches = 0;
        for (int rest = rows; rest != 0; rest &= rest - 1) {
            Need need = needs.get(Integer.numberOfTrailingZeros(rest));
            matches += need.matches();
            for (int balls = need.open().bits(); balls != 0; balls &= balls - 1) {
                weights[Integer.numberOfTrailingZeros(balls)] += sign;
            }
        }
        return sign * matches;
    }

    private static List<Need> rows(List<Need> needs, int rows) {
        return needs.stream().filter(need -> (rows >>> need.number() & 1) == 1).toList();
    }
}
