package hunch.core.coach;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The coach's account of a finished round.
 *
 * @param steps each guess, in order
 * @param verdict skill or luck
 */
public record Review(List<Step> steps, Verdict verdict) {
    /** Copies the steps. */
    public Review {
        steps = List.copyOf(steps);
    }

    /** Returns the last step, counted from 0, that gave up a sure win, if one did. In a loss, that is what lost it. */
    public OptionalInt slip() {
        return IntStream.range(0, steps.size())
                .filter(step -> steps.get(step).gaveUpSureWin())
                .max();
    }
}
