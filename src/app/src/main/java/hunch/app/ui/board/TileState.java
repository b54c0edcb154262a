package hunch.app.ui.board;

import hunch.core.guess.Clue;

/** What the board says of one value. */
public enum TileState {
    OPEN,
    /** One answer speaks against it, and a lie is still possible. */
    DOUBTED,
    OUT,
    TOO_LOW,
    TOO_HIGH,
    RIGHT,
    /** The secret of a lost round. */
    MISSED,
    /** A guess whose answer is known to be false. */
    LIE;

    public static TileState of(Clue clue) {
        return switch (clue) {
            case TOO_LOW -> TOO_LOW;
            case TOO_HIGH -> TOO_HIGH;
            case RIGHT -> RIGHT;
        };
    }

    boolean isPossible() {
        return this == OPEN || this == DOUBTED;
    }
}
