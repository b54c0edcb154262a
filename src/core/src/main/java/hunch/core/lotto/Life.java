package hunch.core.lotto;

import java.util.List;
import java.util.function.IntFunction;

/** One ticket played twice a week for 60 years. Draws count from 0. Immutable. */
public final class Life {
    public static final int YEARS = 60;

    /** Two draws a week, for 52 weeks. */
    public static final int DRAWS_A_YEAR = 104;

    public static final int DRAWS = YEARS * DRAWS_A_YEAR;

    private final List<Score> scores;
    private final byte[] ranks = new byte[DRAWS];
    private final IntFunction<Draw> replay;

    Life(Lottery lottery, DrawScorer scorer, IntFunction<Draw> replay) {
        this.scores = lottery.scores();
        this.replay = replay;
        for (int draw = 0; draw < DRAWS; draw++) {
            ranks[draw] = (byte) scorer.next();
        }
    }

    public Score score(int draw) {
        return scores.get(ranks[draw]);
    }

    public Draw draw(int draw) {
        return replay.apply(draw);
    }

    /** Returns the first draw with the best score, from draw {@code from} up to but not including {@code to}. */
    public int bestDraw(int from, int to) {
        int best = from;
        for (int draw = from; draw < to; draw++) {
            best = ranks[draw] > ranks[best] ? draw : best;
        }
        return best;
    }

    public Score best() {
        return score(bestDraw(0, DRAWS));
    }

    /** Returns the tally of the first so many draws. */
    public Tally tally(int draws) {
        long[] counts = new long[scores.size()];
        for (int draw = 0; draw < draws; draw++) {
            counts[ranks[draw]]++;
        }
        return Tally.of(counts);
    }
}
