package hunch.core.lotto;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules of a lottery.
 *
 * @param picks how many numbers from the first drum are on a ticket, and in a draw
 * @param from the lowest number
 * @param to the highest number
 * @param kind what it draws besides
 */
public record Lottery(int picks, int from, int to, Kind kind) {
    /** Six different numbers from 1 to 39. */
    public static final Lottery CLASSIC = new Lottery(6, 1, 39, false);

    public sealed interface Kind {}

    /**
     * Only the main balls are drawn.
     *
     * @param repeats whether each ball is put back; a ticket's numbers differ either way
     */
    public record OneDrum(boolean repeats) implements Kind {}

    /** One more ball is drawn from the first drum. The ticket has no number for it. */
    public record BonusBall() implements Kind {}

    /**
     * More balls come from a drum numbered from 1, and the ticket has numbers for them.
     *
     * @param picks how many, from 1 to 5
     * @param to the highest number, at most 100
     */
    public record SecondDrum(int picks, int to) implements Kind {
        private static final int MAX_PICKS = 5;
        private static final int MAX_TO = 100;

        /** Throws {@link RefusedException} outside the limits. */
        public SecondDrum {
            if (picks < 1 || picks > MAX_PICKS) {
                throw new RefusedException(new Refusal.ExtraPickCount(MAX_PICKS));
            }
            if (to < picks || to > MAX_TO) {
                throw new RefusedException(new Refusal.ExtraRange(picks, MAX_TO));
            }
        }
    }

    /** Throws {@link RefusedException} for impossible rules. */
    public Lottery {
        new GuessingGame(picks, from, to).requireEnoughNumbers();
        if (kind instanceof BonusBall && picks > to - from) {
            throw new RefusedException(new Refusal.NoBonusBallLeft());
        }
    }

    /** A lottery with one drum. */
    public Lottery(int picks, int from, int to, boolean repeats) {
        this(picks, from, to, new OneDrum(repeats));
    }

    /**
     * Returns this lottery with a second drum, numbered from 1.
     *
     * @throws RefusedException unless it draws 1 to 5 of up to 100 balls, or with a bonus ball or repeats
     */
    public Lottery withSecondDrum(int count, int highest) {
        return with(new SecondDrum(count, highest));
    }

    /**
     * Returns this lottery with a bonus ball.
     *
     * @throws RefusedException if no ball would be left for it, or with a second drum or repeats
     */
    public Lottery withBonus() {
        return with(new BonusBall());
    }

    /** Returns how many numbers there are to pick from in the first drum. */
    public int pool() {
        return to - from + 1;
    }

    /** Returns whether each ball is put back. */
    public boolean repeats() {
        return kind instanceof OneDrum drum && drum.repeats();
    }

    public boolean bonus() {
        return kind instanceof BonusBall;
    }

    public boolean hasSecondDrum() {
        return kind instanceof SecondDrum;
    }

    /** Returns how many numbers a ticket has for the second drum; 0 without one. */
    public int extraPicks() {
        return kind instanceof SecondDrum drum ? drum.picks() : 0;
    }

    /** Returns the highest number in the second drum; 0 without one. */
    public int extraTo() {
        return kind instanceof SecondDrum drum ? drum.to() : 0;
    }

    /** Returns how many balls follow the main ones: the second drum's, the bonus ball, or none. */
    public int extraBalls() {
        return bonus() ? 1 : extraPicks();
    }

    /** Returns the best score. A ticket that matches every main ball has no number left for a bonus ball. */
    public Score jackpot() {
        return new Score(picks, extraPicks());
    }

    /** Returns the scores in order, from nothing to the jackpot. A {@link Tally} counts them in this order. */
    public List<Score> scores() {
        int each = extraBalls() + 1;
        return IntStream.rangeClosed(0, picks * each + extraPicks())
                .mapToObj(rank -> new Score(rank / each, rank % each))
                .toList();
    }

    private Lottery with(Kind other) {
        if (repeats()) {
            throw new RefusedException(new Refusal.RepeatsWithExtra());
        }
        if (extraBalls() > 0 && bonus() != (other instanceof BonusBall)) {
            throw new RefusedException(new Refusal.BonusWithExtra());
        }
        return new Lottery(picks, from, to, other);
    }
}
