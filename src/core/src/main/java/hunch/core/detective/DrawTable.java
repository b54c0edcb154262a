package hunch.core.detective;

/** Some draws, laid out so that a ticket is scored against 64 of them at a time. */
final class DrawTable {
    // For each block of 64 draws and each ball, a bit for each draw that has the ball. Ball 0 is in every draw.
    private final long[][] blocks;

    DrawTable(int[] draws) {
        blocks = new long[(draws.length + Long.SIZE - 1) / Long.SIZE][Integer.SIZE];
        for (int index = 0; index < draws.length; index++) {
            for (int balls = draws[index] | 1; balls != 0; balls &= balls - 1) {
                blocks[index / Long.SIZE][Integer.numberOfTrailingZeros(balls)] |= 1L << (index % Long.SIZE);
            }
        }
    }

    /** The draws that the ticket would leave, summed over all that could be the hidden one. A win leaves none. */
    long leaves(int ticket) {
        int[] balls = new int[Integer.bitCount(ticket)];
        for (int index = 0, rest = ticket; rest != 0; rest &= rest - 1) {
            balls[index++] = Integer.numberOfTrailingZeros(rest);
        }
        long[] byScore = new long[balls.length];
        long[] atLeast = new long[balls.length + 1];
        for (long[] block : blocks) {
            atLeast[0] = block[0];
            for (int seen = 0; seen < balls.length; seen++) {
                atLeast[seen + 1] = 0;
                for (int score = seen; score >= 0; score--) {
                    atLeast[score + 1] |= atLeast[score] & block[balls[seen]];
                }
            }
            for (int score = 0; score < balls.length; score++) {
                byScore[score] += Long.bitCount(atLeast[score] & ~atLeast[score + 1]);
            }
        }
        long sum = 0;
        for (long count : byScore) {
            sum += count * count;
        }
        return sum;
    }
}
