package hunch.core.detective;

import java.util.Arrays;
import java.util.Optional;

/** Help for a player who is stuck. It rests on the tickets alone, so it never gives away more than they do. */
public sealed interface DetectiveHint {
    /** Returns the balls that the hint is about. */
    Balls balls();

    /** Returns whether it is a step whose conclusion these marks do not have yet. */
    default boolean isPendingUnder(BallMarks marks) {
        return this instanceof NextStep next
                && !(marks.in().hasAll(next.step().in())
                        && marks.out().hasAll(next.step().out()));
    }

    /** A mark that no fitting draw agrees with. */
    record WrongMark(int ball) implements DetectiveHint {
        @Override
        public Balls balls() {
            return Balls.of(ball);
        }
    }

    /** A firm mark in a round that some fitting draws agree with, and others do not. */
    record UnprovenMark(int ball) implements DetectiveHint {
        @Override
        public Balls balls() {
            return Balls.of(ball);
        }
    }

    /**
     * A step that can be taken.
     *
     * @param marks those of the player's marks that the tickets prove, which the step starts from
     */
    record NextStep(Deduction step, BallMarks marks) implements DetectiveHint {
        @Override
        public Balls balls() {
            return step.settled();
        }
    }

    /** A ticket that could be the draw, where no pattern applies. */
    record FittingTicket(Balls balls) implements DetectiveHint {}

    /** The balls marked in are the draw, and only have to be handed in. */
    record Solved(Balls balls) implements DetectiveHint {}

    /** Returns the most useful hint under these marks. */
    static DetectiveHint find(Evidence evidence, BallMarks marks) {
        int[] draws = evidence.fitting();
        Balls inEvery = new Balls(Arrays.stream(draws).reduce(-1, (one, other) -> one & other));
        Balls inSome = new Balls(Arrays.stream(draws).reduce(0, (one, other) -> one | other));
        Balls wrong = marks.in().without(inSome).with(marks.out().sharedWith(inEvery));
        if (!wrong.isEmpty()) {
            return new WrongMark(wrong.numbers().get(0));
        }
        Balls unproven = marks.marked().sharedWith(inSome.without(inEvery));
        if (!marks.pencil().hasAll(unproven)) {
            return new UnprovenMark(unproven.without(marks.pencil()).numbers().get(0));
        }
        BallMarks proven = marks.without(unproven);
        if (evidence.size().isTicket(proven.in())) {
            return new Solved(proven.in());
        }
        return nextStep(evidence, proven, draws.length == 1)
                .<DetectiveHint>map(step -> new NextStep(step, proven))
                .orElseGet(() -> new FittingTicket(TicketCoach.suggest(evidence)));
    }

    private static Optional<Deduction> nextStep(Evidence evidence, BallMarks marks, boolean oneDrawFits) {
        Optional<CaseSolution> solution = oneDrawFits ? CaseSolver.solve(evidence, marks) : Optional.empty();
        return solution
                .map(CaseSolution::steps)
                .orElseGet(() -> CaseSolver.steps(evidence, marks, CaseSolver.MAX_WIDTH))
                .stream()
                .findFirst();
    }
}
