package hunch.core.detective;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Finds the steps that the four patterns allow. The marks that it is given must be right. */
public final class CaseSolver {
    /** The most tickets that one step may rest on. */
    public static final int MAX_WIDTH = 3;

    /** The steps so far, and the marks that they lead to. */
    private record Partial(BallMarks marks, List<Deduction> steps) {
        Partial then(Deduction step) {
            List<Deduction> longer = new ArrayList<>(steps);
            longer.add(step);
            return new Partial(marks.after(step), longer);
        }
    }

    private final Evidence evidence;
    private final List<Comparison> counts;
    private final List<Comparison> insights;

    private CaseSolver(Evidence evidence, int width) {
        this.evidence = evidence;
        counts = Comparison.all(evidence.tickets().size(), 0, 1);
        insights = Comparison.all(evidence.tickets().size(), 2, width);
    }

    /** Returns every step of at most this width that can be taken now, the narrowest first. */
    public static List<Deduction> steps(Evidence evidence, BallMarks marks, int width) {
        return deduce(Comparison.all(evidence.tickets().size(), 0, width), evidence.needs(marks));
    }

    /** Returns a solution with the narrowest steps, and among those the fewest insights, if the patterns give one. */
    public static Optional<CaseSolution> solve(Evidence evidence, BallMarks marks) {
        for (int width = 1; width <= MAX_WIDTH; width++) {
            var solver = new CaseSolver(evidence, width);
            if (solver.canSolve(marks)) {
                return Optional.of(new CaseSolution(width, solver.fewestInsights(marks)));
            }
        }
        return Optional.empty();
    }

    /** Whether steps of this width solve it. Much quicker than finding the best solution. */
    static boolean solves(Evidence evidence, int width) {
        return new CaseSolver(evidence, width).canSolve(BallMarks.NONE);
    }

    // No step spoils another, so it is enough to take whichever comes first.
    private boolean canSolve(BallMarks marks) {
        Partial partial = counted(new Partial(marks, List.of()));
        while (!isSolved(partial)) {
            Optional<Deduction> insight = first(insights, partial);
            if (insight.isEmpty()) {
                return false;
            }
            partial = counted(partial.then(insight.get()));
        }
        return true;
    }

    // Breadth first: each level takes one more insight, and then every count that follows.
    private List<Deduction> fewestInsights(BallMarks marks) {
        Queue<Partial> queue = new ArrayDeque<>();
        Set<BallMarks> seen = new HashSet<>();
        Partial partial = counted(new Partial(marks, List.of()));
        while (!isSolved(partial)) {
            for (Deduction insight : deduce(insights, evidence.needs(partial.marks()))) {
                Partial next = counted(partial.then(insight));
                if (seen.add(next.marks())) {
                    queue.add(next);
                }
            }
            partial = queue.remove();
        }
        return partial.steps();
    }

    private Partial counted(Partial start) {
        Partial partial = start;
        while (!isSolved(partial)) {
            Optional<Deduction> count = first(counts, partial);
            if (count.isEmpty()) {
                break;
            }
            partial = partial.then(count.get());
        }
        return partial;
    }

    private boolean isSolved(Partial partial) {
        return partial.marks().in().count() == evidence.size().picks();
    }

    private Optional<Deduction> first(List<Comparison> comparisons, Partial partial) {
        List<Need> needs = evidence.needs(partial.marks());
        for (Comparison comparison : comparisons) {
            Optional<Deduction> step = comparison.deduce(needs);
            if (step.isPresent()) {
                return step;
            }
        }
        return Optional.empty();
    }

    private static List<Deduction> deduce(List<Comparison> comparisons, List<Need> needs) {
        List<Deduction> steps = new ArrayList<>();
        comparisons.forEach(comparison -> comparison.deduce(needs).ifPresent(steps::add));
        return steps;
    }
}
