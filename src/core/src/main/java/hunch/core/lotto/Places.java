package hunch.core.lotto;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Where in the drum each ball is taken from, by Lemire's multiply-and-reject, which is exactly uniform and the same with
 * every JDK. An instance makes the choices of a {@link java.util.SplittableRandom} for many draws at once, so that the
 * compiler can use vector instructions.
 */
final class Places {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;
    private static final long LOW_32_BITS = 0xffff_ffffL;
    static final int DRAWS_AT_ONCE = 128;

    private final long[] bounds;
    private final long[] steps;
    private final long[] products;
    private long state;

    /** Takes, for each ball of one draw, the number of balls that it is chosen from. */
    Places(long seed, int[] boundsOfDraw) {
        state = seed;
        products = new long[DRAWS_AT_ONCE * boundsOfDraw.length];
        bounds = new long[products.length];
        steps = new long[products.length];
        Arrays.setAll(bounds, ball -> boundsOfDraw[ball % boundsOfDraw.length]);
        Arrays.setAll(steps, ball -> (ball + 1) * GAMMA);
    }

    /** Returns the places of one draw. Read each with {@link #place}. */
    static long[] of(RandomGenerator random, int[] bounds) {
        long[] products = new long[bounds.length];
        for (int ball = 0; ball < bounds.length; ball++) {
            do {
                products[ball] = (random.nextInt() & LOW_32_BITS) * bounds[ball];
            } while (isSurplus(products[ball], bounds[ball]));
        }
        return products;
    }

    /** Returns the next whole draws, in an array that the next call overwrites. Read each with {@link #place}. */
    long[] next() {
        generate(state, steps, products);
        if (scaleAndCheck(products, bounds)) {
            redoFairly();
        } else {
            state += products.length * GAMMA;
        }
        return products;
    }

    static int place(long product) {
        return (int) (product >>> 32);
    }

    /** Whether these 32 random bits, times the bound, are among the few that would favour a ball. */
    private static boolean isSurplus(long product, long bound) {
        return (product & LOW_32_BITS) < (1L << 32) % bound;
    }

    // Two short loops with no branch: the compiler vectorises neither a longer one nor one that branches.
    private static void generate(long state, long[] steps, long[] products) {
        for (int ball = 0; ball < products.length; ball++) {
            products[ball] = bits(state + steps[ball]);
        }
    }

    /** Multiplies each by its bound, and returns whether any might be surplus. */
    private static boolean scaleAndCheck(long[] products, long[] bounds) {
        long signs = 0;
        for (int ball = 0; ball < products.length; ball++) {
            long product = products[ball] * bounds[ball];
            products[ball] = product;
            signs |= (product & LOW_32_BITS) - bounds[ball];
        }
        return signs < 0;
    }

    // About one ball in a hundred million is drawn again, and that moves every later one along the series.
    private void redoFairly() {
        for (int ball = 0; ball < products.length; ball++) {
            do {
                state += GAMMA;
                products[ball] = bits(state) * bounds[ball];
            } while (isSurplus(products[ball], bounds[ball]));
        }
    }

    // SplittableRandom.nextInt(), pinned: a released seed keeps its draws.
    private static long bits(long state) {
        long mixed = (state ^ (state >>> 33)) * 0x62a9d9ed799705f5L;
        return ((mixed ^ (mixed >>> 28)) * 0xcb24d0a5c88c35b3L) >>> 32;
    }
}
