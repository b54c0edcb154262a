package hunch.app.service.learn;

import hunch.core.detective.BallMark;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseSolver;
import hunch.core.detective.Deduction;
import hunch.core.detective.Evidence;
import hunch.core.guess.Scale;

/**
 * Marking the balls that a step of Detective settles: one side of one step, or every step of a whole case. Any mark that
 * is true of the draw is taken.
 *
 * @param step the step that is being asked for
 * @param askingIn whether the balls that are in are wanted now, or those that are out
 * @param wholeCase whether it goes on until the draw is found
 */
public record CaseTask(
        Evidence evidence,
        Balls draw,
        BallMarks marks,
        Deduction step,
        boolean askingIn,
        boolean wholeCase,
        Outcome outcome,
        Remark remark)
        implements Task {

    enum Kind {
        FIND_IN,
        FIND_OUT,
        LOOK,
        ALREADY_MARKED,
        MARK_MORE,
        WRONG_BALL,
        DEDUCED,
        CASE_SOLVED
    }

    static CaseTask ofStep(Evidence evidence, Balls draw, BallMarks marks, Deduction step, boolean askingIn) {
        return new CaseTask(
                evidence, draw, marks, step, askingIn, false, Outcome.GOING, Remark.of(Kind.LOOK, step.pattern()));
    }

    static CaseTask ofCase(Evidence evidence, BallMarks marks) {
        Deduction next = CaseSolver.solve(evidence, marks).orElseThrow().steps().get(0);
        return new CaseTask(
                evidence,
                evidence.fittingDraws().get(0),
                marks,
                next,
                !next.in().isEmpty(),
                true,
                Outcome.GOING,
                Remark.of(Kind.LOOK, next.pattern()));
    }

    @Override
    public Remark question() {
        return Remark.of(askingIn ? Kind.FIND_IN : Kind.FIND_OUT);
    }

    @Override
    public Scale.Numbers numbers() {
        return new Scale.Numbers(1, evidence.size().allBalls().count());
    }

    @Override
    public CaseTask pick(int ball) {
        if (marks.marked().has(ball)) {
            return with(marks, askingIn, outcome, Remark.of(Kind.ALREADY_MARKED, ball));
        }
        if (wholeCase ? draw.has(ball) != askingIn : !wanted().has(ball)) {
            return with(marks, askingIn, Outcome.MISSED, Remark.of(Kind.WRONG_BALL, ball, step));
        }
        return with(
                        marks.with(ball, askingIn ? BallMark.IN : BallMark.OUT),
                        askingIn,
                        outcome,
                        Remark.of(Kind.MARK_MORE))
                .moveOn();
    }

    @Override
    public int hint() {
        return wanted().numbers().get(0);
    }

    @Override
    public Remark reason() {
        return Remark.of(Kind.DEDUCED, step);
    }

    @Override
    public Object identity() {
        return evidence;
    }

    private CaseTask moveOn() {
        if (wholeCase && marks.in().equals(draw)) {
            return with(marks, askingIn, Outcome.SOLVED, Remark.of(Kind.CASE_SOLVED, draw.numbers()));
        }
        if (!wanted().isEmpty()) {
            return this;
        }
        if (!wholeCase) {
            return with(marks, askingIn, Outcome.SOLVED, reason());
        }
        return marks.marked().hasAll(step.out())
                ? ofCase(evidence, marks)
                : with(marks, false, outcome, Remark.of(Kind.LOOK, step.pattern()));
    }

    private Balls wanted() {
        return (askingIn ? step.in() : step.out()).without(marks.marked());
    }

    private CaseTask with(BallMarks marked, boolean in, Outcome now, Remark said) {
        return new CaseTask(evidence, draw, marked, step, in, wholeCase, now, said);
    }
}
