package hunch.core.detective;

/**
 * The marks on all balls. A ball that is neither in nor out is open.
 *
 * @param pencil those of the marked balls whose mark is in pencil
 */
public record BallMarks(Balls in, Balls out, Balls pencil) {
    public static final BallMarks NONE = new BallMarks(Balls.NONE, Balls.NONE, Balls.NONE);

    public BallMarks {
        if (!in.sharedWith(out).isEmpty() || !in.with(out).hasAll(pencil)) {
            throw new IllegalArgumentException("Not marks: in " + in + ", out " + out + ", pencil " + pencil);
        }
    }

    public static BallMarks firm(Balls in, Balls out) {
        return new BallMarks(in, out, Balls.NONE);
    }

    public BallMark on(int ball) {
        BallMark firm = out.has(ball) ? BallMark.OUT : BallMark.OPEN;
        return (in.has(ball) ? BallMark.IN : firm).inPencil(pencil.has(ball));
    }

    public Balls marked() {
        return in.with(out);
    }

    public BallMarks with(int ball, BallMark mark) {
        Balls one = Balls.of(ball);
        BallMarks rest = without(one);
        return new BallMarks(
                mark.isIn() ? rest.in.with(one) : rest.in,
                mark.isOut() ? rest.out.with(one) : rest.out,
                mark.isPencil() ? rest.pencil.with(one) : rest.pencil);
    }

    /** Returns these marks with the balls open again. */
    public BallMarks without(Balls balls) {
        return new BallMarks(in.without(balls), out.without(balls), pencil.without(balls));
    }

    public BallMarks after(Deduction step) {
        return new BallMarks(in.with(step.in()), out.with(step.out()), pencil);
    }
}
