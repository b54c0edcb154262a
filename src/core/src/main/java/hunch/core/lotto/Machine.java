package hunch.core.lotto;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Takes balls from one or two drums, for a game's draw and for the simulation alike. Each ball bears a value, at first
 * its number. A draw is a partial shuffle, which is fair from any order, so the drums are never reset.
 */
final class Machine {
    // Both drums lie in one array. Its length is a power of two, so that masking an index spares its bounds check.
    private static final int DRUM_SPACE = 128;

    private final List<Drum> drums;
    private final boolean repeats;
    private final int[] values = new int[2 * DRUM_SPACE];
    private final int[] choices;
    // For each ball that one call takes: where the balls still in its drum start.
    private final int[] fronts;
    private final int[] totals;

    Machine(List<Drum> drums, boolean repeats, int drawsAtOnce) {
        this.drums = drums;
        this.repeats = repeats;
        choices = new int[drums.stream().mapToInt(Drum::taken).sum()];
        fronts = new int[drawsAtOnce * choices.length];
        totals = new int[fronts.length];
        int ball = 0;
        for (int index = 0; index < drums.size(); index++) {
            Drum drum = drums.get(index);
            for (int place = 0; place < drum.size(); place++) {
                values[index * DRUM_SPACE + place] = drum.from() + place;
            }
            for (int taken = 0; taken < drum.taken(); taken++, ball++) {
                int gone = repeats ? 0 : taken;
                fronts[ball] = index * DRUM_SPACE + gone;
                choices[ball] = drum.size() - gone;
            }
        }
        Arrays.setAll(fronts, each -> fronts[each % choices.length]);
    }

    static Machine of(Lottery lottery, int drawsAtOnce) {
        int fromFirst = lottery.picks() + (lottery.bonus() ? 1 : 0);
        return new Machine(Drum.of(lottery, fromFirst), lottery.repeats(), drawsAtOnce);
    }

    /** Returns, for each ball of one draw, how many balls it is chosen from. */
    int[] choices() {
        return choices;
    }

    /** Makes every ball worth 0. */
    void clearValues() {
        Arrays.fill(values, 0);
    }

    /** Gives a ball its value. Only before the first draw, while the balls lie in order. */
    void setValue(int drum, int number, int value) {
        values[drum * DRUM_SPACE + number - drums.get(drum).from()] = value;
    }

    /** Makes one draw, and returns the balls as {@link Draw#allBalls()} has them. */
    List<Integer> draw(RandomGenerator random) {
        take(Places.of(random, choices));
        return balls(0);
    }

    /**
     * Takes a ball from each of these places. Returns the running total of their values, from which a draw's sum is one
     * subtraction, in an array that the next call overwrites.
     */
    int[] take(long[] places) {
        if (repeats) {
            int total = 0;
            for (int ball = 0; ball < totals.length; ball++) {
                total += takeAndPutBack(places[ball]);
                totals[ball] = total;
            }
        } else {
            takeOut(values, fronts, places, totals);
        }
        return totals;
    }

    /** Returns the value of the ball at a place in the first drum, which stays there. */
    int takeAndPutBack(long place) {
        return values[Places.place(place)];
    }

    /** Returns the values in one of the draws last taken. */
    List<Integer> balls(int draw) {
        return IntStream.range(draw * choices.length, (draw + 1) * choices.length)
                .mapToObj(ball -> ball == 0 ? totals[0] : totals[ball] - totals[ball - 1])
                .toList();
    }

    // One long loop over all the balls: starting a short one for each draw costs more than its balls do.
    private static void takeOut(int[] values, int[] fronts, long[] places, int[] totals) {
        int mask = values.length - 1;
        int total = 0;
        for (int ball = 0; ball < totals.length; ball++) {
            int front = fronts[ball] & mask;
            int place = (front + Places.place(places[ball])) & mask;
            int taken = values[place];
            values[place] = values[front];
            values[front] = taken;
            total += taken;
            totals[ball] = total;
        }
    }
}
