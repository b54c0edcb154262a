package hunch.core.detective;

/** What a player has noted about one ball. */
public enum BallMark {
    OPEN,
    IN,
    OUT,
    PENCIL_IN,
    PENCIL_OUT;

    public boolean isIn() {
        return this == IN || this == PENCIL_IN;
    }

    public boolean isOut() {
        return this == OUT || this == PENCIL_OUT;
    }

    public boolean isPencil() {
        return this == PENCIL_IN || this == PENCIL_OUT;
    }

    /** Returns this mark, made in pencil or firmly. */
    public BallMark inPencil(boolean pencil) {
        if (isIn()) {
            return pencil ? PENCIL_IN : IN;
        }
        if (isOut()) {
            return pencil ? PENCIL_OUT : OUT;
        }
        return OPEN;
    }

    /** Returns the mark after a press: in, out, then open again. A mark of the other kind first changes its kind. */
    public BallMark next(boolean pencil) {
        if (this != OPEN && isPencil() != pencil) {
            return inPencil(pencil);
        }
        if (isOut()) {
            return OPEN;
        }
        return (isIn() ? OUT : IN).inPencil(pencil);
    }
}
