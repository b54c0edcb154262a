package hunch.core.lotto;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Picks balls, numbered from 0, for the game. {@link Series} makes the same draws in bulk. */
final class Drum {
    static final long LOW_32_BITS = 0xffff_ffffL;

    private final int[] balls;
    private final int[] drawn;
    private final boolean unique;

    Drum(int pool, int picks, boolean unique) {
        this.balls = IntStream.range(0, pool).toArray();
        this.drawn = new int[picks];
        this.unique = unique;
    }

    /** Draws balls that are numbered from {@code lowest}. */
    List<Integer> numbers(int lowest, RandomGenerator random) {
        return Arrays.stream(draw(random)).mapToObj(ball -> lowest + ball).toList();
    }

    /** Draws into an array that the next draw overwrites. A partial shuffle is fair from any order, so none is reset. */
    int[] draw(RandomGenerator random) {
        for (int pick = 0; pick < drawn.length; pick++) {
            if (unique) {
                int place = pick + below(balls.length - pick, random);
                drawn[pick] = balls[place];
                balls[place] = balls[pick];
                balls[pick] = drawn[pick];
            } else {
                drawn[pick] = below(balls.length, random);
            }
        }
        return drawn;
    }

    // Lemire's multiply-and-reject: exactly uniform, and the same with every JDK.
    private static int below(int bound, RandomGenerator random) {
        long product;
        do {
            product = (random.nextInt() & LOW_32_BITS) * bound;
        } while (isSurplus(product, bound));
        return (int) (product >>> 32);
    }

    /** Whether these 32 random bits, times the bound, are among the few that would favour a ball. */
    static boolean isSurplus(long product, long bound) {
        return (product & LOW_32_BITS) < (1L << 32) % bound;
    }
}
