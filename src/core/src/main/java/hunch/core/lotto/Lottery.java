package hunch.core.lotto;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules of a lottery. It may have a second drum, a bonus ball or repeats, but only one of them.
 *
 * @param picks how many numbers from the first drum are on a ticket, and in a draw
 * @param from the lowest number
 * @param to the highest number
 * @param repeats whether each ball is put back; a ticket's numbers differ either way
 * @param extraPicks how many numbers from a second drum are on a ticket, and in a draw; 0 without one
 * @param extraTo the highest number in the second drum, which starts at 1; 0 without one
 * @param bonus whether one more ball is drawn from the first drum; the ticket has no number for it
 */
public record Lottery(int picks, int from, int to, boolean repeats, int extraPicks, int extraTo, boolean bonus) {
    /** Six different numbers from 1 to 39. */
    public static final Lottery CLASSIC = new Lottery(6, 1, 39, false);

    private static final int MAX_EXTRA_PICKS = 5;
    private static final int MAX_EXTRA_TO = 100;

    /** Throws {@link RefusedException} for impossible rules. */
    public Lottery {
        new GuessingGame(picks, from, to).requireEnoughNumbers();
        boolean secondDrum = extraPicks != 0 || extraTo != 0;
        if (secondDrum) {
            requireSecondDrum(extraPicks, extraTo);
        }
        if (secondDrum && bonus) {
            throw new RefusedException(new Refusal.BonusWithExtra());
        }
        if (repeats && (secondDrum || bonus)) {
            throw new RefusedException(new Refusal.RepeatsWithExtra());
        }
        if (bonus && picks > to - from) {
            throw new RefusedException(new Refusal.NoBonusBallLeft());
        }
    }

    /** A lottery with one drum and no bonus ball. */
    public Lottery(int picks, int from, int to, boolean repeats) {
        this(picks, from, to, repeats, 0, 0, false);
    }

    /**
     * Returns this lottery with a second drum, numbered from 1.
     *
     * @throws RefusedException unless it draws 1 to 5 of up to 100 balls, or with a bonus ball or repeats
     */
    public Lottery withSecondDrum(int count, int highest) {
        requireSecondDrum(count, highest);
        return new Lottery(picks, from, to, repeats, count, highest, bonus);
    }

    /**
     * Returns this lottery with a bonus ball.
     *
     * @throws RefusedException if no ball would be left for it, or with a second drum or repeats
     */
    public Lottery withBonus() {
        return new Lottery(picks, from, to, repeats, extraPicks, extraTo, true);
    }

    /** Returns how many numbers there are to pick from in the first drum. */
    public int pool() {
        return to - from + 1;
    }

    /** Returns whether a ticket has numbers for a second drum. */
    public boolean hasSecondDrum() {
        return extraPicks > 0;
    }

    /** Returns how many balls follow the main ones: the second drum's, the bonus ball, or none. */
    public int extraBalls() {
        return bonus ? 1 : extraPicks;
    }

    /** Returns the best score. A ticket that matches every main ball has no number left for a bonus ball. */
    public Score jackpot() {
        return new Score(picks, extraPicks);
    }

    /** Returns the scores in order, from nothing to the jackpot. A {@link Tally} counts them in this order. */
    public List<Score> scores() {
        int each = extraBalls() + 1;
        return IntStream.rangeClosed(0, picks * each + extraPicks)
                .mapToObj(rank -> new Score(rank / each, rank % each))
                .toList();
    }

    GuessingGame machine() {
        return new GuessingGame(picks, from, to);
    }

    private static void requireSecondDrum(int count, int highest) {
        if (count < 1 || count > MAX_EXTRA_PICKS) {
            throw new RefusedException(new Refusal.ExtraPickCount(MAX_EXTRA_PICKS));
        }
        if (highest < count || highest > MAX_EXTRA_TO) {
            throw new RefusedException(new Refusal.ExtraRange(count, MAX_EXTRA_TO));
        }
    }
}
