package hunch.app.desktop.round;

import hunch.core.guess.Clue;
import hunch.core.guess.Round;

/** How a value looks on the board. */
public enum Mark {
    OPEN,
    DOUBTED,
    OUT,
    TOO_LOW,
    TOO_HIGH,
    RIGHT,
    /** The secret of a lost round. */
    MISSED,
    /** The guess that got the false answer, once the round is over. */
    LIE;

    static Mark of(Clue clue) {
        return switch (clue) {
            case TOO_LOW -> TOO_LOW;
            case TOO_HIGH -> TOO_HIGH;
            case RIGHT -> RIGHT;
        };
    }

    static Mark of(Round round, int position) {
        if (round.status() == Round.Status.LOST && position == round.answer()) {
            return MISSED;
        }
        if (round.isOver()
                && round.lie().stream().anyMatch(turn -> round.turns().get(turn).guess() == position)) {
            return LIE;
        }
        return round.clueFor(position).map(Mark::of).orElseGet(() -> switch (round.candidates()
                .standing(position)) {
            case OPEN -> OPEN;
            case DOUBTED -> DOUBTED;
            case OUT -> OUT;
        });
    }
}
