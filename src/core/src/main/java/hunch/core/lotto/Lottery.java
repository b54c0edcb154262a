package hunch.core.lotto;

import hunch.core.input.RefusedException;

/**
 * The rules of a lottery.
 *
 * @param picks how many numbers are on a ticket, and in a draw
 * @param from the lowest number
 * @param to the highest number
 * @param repeats whether each ball is put back; a ticket's numbers differ either way
 */
public record Lottery(int picks, int from, int to, boolean repeats) {
    /** Six different numbers from 1 to 39. */
    public static final Lottery CLASSIC = new Lottery(6, 1, 39, false);

    /** Throws {@link RefusedException} for impossible rules. */
    public Lottery {
        new GuessingGame(picks, from, to).requireEnoughNumbers();
    }

    /** Returns how many numbers there are to pick from. */
    public int pool() {
        return to - from + 1;
    }

    GuessingGame machine() {
        return new GuessingGame(picks, from, to);
    }
}
