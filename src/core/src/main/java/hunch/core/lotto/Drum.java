package hunch.core.lotto;

import java.util.List;

/**
 * One drum of a {@link Machine}.
 *
 * @param from its lowest number
 * @param size how many balls it holds
 * @param taken how many of them one draw takes
 */
record Drum(int from, int size, int taken) {
    /** Returns the drums of a lottery, with so many balls taken from the first. */
    static List<Drum> of(Lottery lottery, int takenFromFirst) {
        return List.of(
                new Drum(lottery.from(), lottery.pool(), takenFromFirst),
                new Drum(1, lottery.extraTo(), lottery.extraPicks()));
    }
}
