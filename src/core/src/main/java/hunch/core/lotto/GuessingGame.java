package hunch.core.lotto;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Collection;
import java.util.List;
import java.util.random.RandomGenerator;

/** The lottery machine: draws {@code num} numbers from {@code fromNum} to {@code toNum}, and scores a ticket. */
public final class GuessingGame {
    private static final int MAX_NUM = 20;
    private static final int MAX_POOL = 100;
    private static final int MAX_NUMBER = 9999;

    private final int num;
    private final int fromNum;
    private final int toNum;

    /**
     * Builds a machine. Both ends of the range are included.
     *
     * @throws RefusedException unless it draws 1 to 20 numbers from a range of up to 100, within 0 to 9999
     */
    public GuessingGame(int num, int fromNum, int toNum) {
        if (num < 1 || num > MAX_NUM) {
            throw new RefusedException(new Refusal.PickCount(MAX_NUM));
        }
        if (fromNum > toNum) {
            throw new RefusedException(new Refusal.RangeBackwards(fromNum, toNum));
        }
        if (fromNum < 0 || toNum > MAX_NUMBER) {
            throw new RefusedException(new Refusal.RangeEnd(0, MAX_NUMBER));
        }
        if (toNum - fromNum >= MAX_POOL) {
            throw new RefusedException(new Refusal.RangeTooWide(MAX_POOL));
        }
        this.num = num;
        this.fromNum = fromNum;
        this.toNum = toNum;
    }

    public int getNum() {
        return num;
    }

    public int getFromNum() {
        return fromNum;
    }

    public int getToNum() {
        return toNum;
    }

    /**
     * Returns the numbers in the order drawn.
     *
     * @param unique whether a drawn ball stays out; if not, it is put back and may come again
     * @throws RefusedException if unique numbers are wanted and the range has too few
     */
    public List<Integer> generateNumbers(boolean unique, RandomGenerator random) {
        if (unique) {
            requireEnoughNumbers();
        }
        return new Machine(List.of(new Drum(fromNum, toNum - fromNum + 1, num)), !unique, 1).draw(random);
    }

    /** Returns how many ticket numbers were drawn, in any order. Each counts once however often it came. */
    public int score(Collection<Integer> ticket, Collection<Integer> drawn) {
        return (int) ticket.stream().distinct().filter(drawn::contains).count();
    }

    void requireEnoughNumbers() {
        if (num > toNum - fromNum + 1) {
            throw new RefusedException(new Refusal.MorePicksThanNumbers(num, toNum - fromNum + 1));
        }
    }
}
