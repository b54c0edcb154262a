package hunch.core.detective;

import java.util.Arrays;

/** A ticket, and how many of its balls are in the draw. */
public record ScoredTicket(Balls balls, int score) {
    public static ScoredTicket against(Balls draw, Balls ticket) {
        return new ScoredTicket(ticket, ticket.sharedWith(draw).count());
    }

    /** Returns whether the ticket would have this score if these balls were the draw. */
    public boolean fits(Balls draw) {
        return balls.sharedWith(draw).count() == score;
    }

    /** Those of the draws, given as bits, that fit. */
    int[] filter(int[] draws) {
        // A plain loop, since dealing a case spends most of its time here.
        int[] kept = new int[draws.length];
        int count = 0;
        for (int draw : draws) {
            kept[count] = draw;
            count += Integer.bitCount(draw & balls.bits()) == score ? 1 : 0;
        }
        return Arrays.copyOf(kept, count);
    }
}
