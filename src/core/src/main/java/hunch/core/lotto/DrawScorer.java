package hunch.core.lotto;

/**
 * Scores draw after draw against one ticket. Each ball of its machine bears what it is worth to the ticket in place of
 * its number, so that a draw's score is the sum of its balls.
 */
final class DrawScorer {
    private final boolean repeats;
    private final boolean bonus;
    private final Machine machine;
    private final Places places;
    private final int ballsPerDraw;
    private final int[] ranks = new int[Places.DRAWS_AT_ONCE];
    private int next = ranks.length;

    DrawScorer(Ticket ticket, long seed) {
        Lottery lottery = ticket.lottery();
        repeats = lottery.repeats();
        bonus = lottery.bonus();
        machine = Machine.of(lottery, ranks.length);
        places = new Places(seed, machine.choices());
        ballsPerDraw = machine.choices().length;
        machine.clearValues();
        for (int pick = 0; pick < lottery.picks(); pick++) {
            // With repeats each number has a bit of its own, so that one drawn twice counts once.
            machine.setValue(0, ticket.numbers().get(pick), repeats ? 1 << pick : lottery.extraBalls() + 1);
        }
        ticket.extras().forEach(number -> machine.setValue(1, number, 1));
    }

    /** Draws once more, and returns the score's place in {@link Lottery#scores()}. */
    int next() {
        if (next == ranks.length) {
            if (repeats) {
                countBits(places.next());
            } else {
                sum(machine.take(places.next()));
            }
            next = 0;
        }
        return ranks[next++];
    }

    private void sum(int[] totals) {
        int before = 0;
        for (int draw = 0; draw < ranks.length; draw++) {
            int last = (draw + 1) * ballsPerDraw - 1;
            // The bonus ball is worth half of a main one.
            ranks[draw] = totals[last] - before - (bonus ? (totals[last] - totals[last - 1]) / 2 : 0);
            before = totals[last];
        }
    }

    private void countBits(long[] chosen) {
        for (int draw = 0; draw < ranks.length; draw++) {
            int seen = 0;
            for (int pick = 0; pick < ballsPerDraw; pick++) {
                seen |= machine.takeAndPutBack(chosen[draw * ballsPerDraw + pick]);
            }
            ranks[draw] = Integer.bitCount(seen);
        }
    }
}
