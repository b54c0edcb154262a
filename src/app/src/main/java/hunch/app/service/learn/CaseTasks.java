package hunch.app.service.learn;

import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSolver;
import hunch.core.detective.Deduction;
import hunch.core.detective.DeductionPattern;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Deals the tasks of the path on Detective. */
final class CaseTasks {

    private static final DrawSize SIZE = DrawSize.THREE_OF_9;
    private static final int MOST_TICKETS = 5;

    private CaseTasks() {}

    /** Each stage has one ticket more, and the marks that follow from those before it. */
    static Task count(int stage, RandomGenerator random) {
        return find(DeductionPattern.COUNT, 1 + stage, stage, stage > 0, random);
    }

    static Task compare(int stage, RandomGenerator random) {
        return find(DeductionPattern.COMPARE, 2, 0, stage != 1, random);
    }

    static Task usedUp(RandomGenerator random) {
        return find(DeductionPattern.USED_UP, 2, 0, false, random);
    }

    /** Two tickets cover too few balls, so a third has ruled some out. */
    static Task leftOver(RandomGenerator random) {
        return find(DeductionPattern.LEFT_OVER, 3, 1, true, random);
    }

    /** Never one in which counting upwards starts well. */
    static Task wholeCase(RandomGenerator random) {
        return Stream.generate(() ->
                        CaseTask.ofCase(CaseLevel.THREE.randomSetup(random).deal(), BallMarks.NONE))
                .filter(task -> task.evidence().tickets().size() <= MOST_TICKETS)
                .filter(task -> task.pick(1).outcome() == Task.Outcome.MISSED)
                .findFirst()
                .orElseThrow();
    }

    private static Task find(DeductionPattern pattern, int tickets, int counted, boolean in, RandomGenerator random) {
        return Stream.generate(() -> attempt(pattern, tickets, counted, in, random))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    /** A task whose easiest step has the pattern, and finds all that can be known on the side that is asked for. */
    private static Optional<CaseTask> attempt(
            DeductionPattern pattern, int tickets, int counted, boolean in, RandomGenerator random) {
        Balls draw = anyBalls(random);
        List<Balls> played =
                Stream.generate(() -> anyBalls(random)).limit(tickets).toList();
        if (played.contains(draw) || Set.copyOf(played).size() < tickets) {
            return Optional.empty();
        }
        Evidence evidence = Evidence.about(SIZE, draw, played);
        BallMarks marks = BallMarks.NONE;
        for (int step = 0; step < counted; step++) {
            marks = easiest(evidence, marks, 1).map(marks::after).orElse(marks);
        }
        BallMarks given = marks;
        return easiest(evidence, given, 2)
                .filter(step -> step.pattern() == pattern)
                // Tickets that share a ball use the draw up too, but that is more than the step teaches.
                .filter(step -> pattern != DeductionPattern.USED_UP || step.in().isEmpty())
                .filter(step -> {
                    Balls wanted = in ? step.in() : step.out();
                    return !wanted.isEmpty()
                            && wanted.equals(certain(evidence, in).without(given.marked()))
                            && !isFoundByCounting(wanted, given);
                })
                .map(step -> CaseTask.ofStep(evidence, draw, given, step, in));
    }

    private static Optional<Deduction> easiest(Evidence evidence, BallMarks marks, int width) {
        return CaseSolver.steps(evidence, marks, width).stream().findFirst();
    }

    /** The balls that are in every draw that fits, or in none. */
    private static Balls certain(Evidence evidence, boolean in) {
        return evidence.fittingDraws().stream().reduce(SIZE.allBalls(), in ? Balls::sharedWith : Balls::without);
    }

    private static boolean isFoundByCounting(Balls wanted, BallMarks marks) {
        List<Integer> open = SIZE.allBalls().without(marks.marked()).numbers();
        return open.subList(0, wanted.count()).equals(wanted.numbers());
    }

    private static Balls anyBalls(RandomGenerator random) {
        return Balls.of(random.ints(1, SIZE.allBalls().count() + 1)
                .distinct()
                .limit(SIZE.picks())
                .toArray());
    }
}
