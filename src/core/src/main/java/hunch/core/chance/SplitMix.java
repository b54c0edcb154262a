package hunch.core.chance;

import java.util.random.RandomGenerator;

/**
 * SplitMix64 as a pure function. Codes and dailies are promised for good, so they use this pinned algorithm and not
 * one that a JDK is free to change.
 */
public final class SplitMix {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private SplitMix() {}

    /** Returns output number {@code index}, from 0, of the generator that starts at {@code seed}. */
    public static long at(long seed, long index) {
        long bits = seed + (index + 1) * GOLDEN_GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    public static RandomGenerator from(long seed) {
        return new RandomGenerator() {
            private long index;

            @Override
            public long nextLong() {
                return at(seed, index++);
            }

            @Override
            public int nextInt(int bound) {
                return (int) Long.remainderUnsigned(nextLong(), bound);
            }
        };
    }
}
