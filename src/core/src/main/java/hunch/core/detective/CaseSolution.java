package hunch.core.detective;

import java.util.List;

/**
 * Steps that lead to the draw.
 *
 * @param width the most tickets that a step needs at once
 */
public record CaseSolution(int width, List<Deduction> steps) {
    public CaseSolution {
        steps = List.copyOf(steps);
    }

    public int insights() {
        return (int) steps.stream().filter(Deduction::isInsight).count();
    }

    /** Returns the marks of a player who started with none and has taken the first steps. */
    public BallMarks marksAfter(int count) {
        BallMarks marks = BallMarks.NONE;
        for (Deduction step : steps.subList(0, count)) {
            marks = marks.after(step);
        }
        return marks;
    }
}
