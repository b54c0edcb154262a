package hunch.core.lotto;

import java.util.List;

/** How often each main ball came in a run of draws, and how the "due" ball fared. It does not change once returned. */
public final class BallRecord {
    private final Lottery lottery;
    private final int[] times;
    private final int[] lastCame;
    private int draws;
    private int dueCame;

    BallRecord(Lottery lottery) {
        this.lottery = lottery;
        times = new int[lottery.pool()];
        lastCame = new int[lottery.pool()];
    }

    public int draws() {
        return draws;
    }

    /** Returns in how many draws this number came. */
    public int times(int number) {
        return times[number - lottery.from()];
    }

    /** Returns how many draws have passed without this number. */
    public int waited(int number) {
        return draws - lastCame[number - lottery.from()];
    }

    /** Returns the number that has waited longest, or the lowest of those that have. */
    public int due() {
        int due = 0;
        for (int ball = 1; ball < lastCame.length; ball++) {
            due = lastCame[ball] < lastCame[due] ? ball : due;
        }
        return lottery.from() + due;
    }

    /** Returns how many draws held the number that was {@link #due()} just before them. */
    public int dueCame() {
        return dueCame;
    }

    void add(List<Integer> balls) {
        int due = due();
        draws++;
        for (int number : balls.subList(0, lottery.picks())) {
            int ball = number - lottery.from();
            if (lastCame[ball] != draws) {
                lastCame[ball] = draws;
                times[ball]++;
            }
        }
        dueCame += waited(due) == 0 ? 1 : 0;
    }
}
