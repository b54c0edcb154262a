package hunch.core.together;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Ticket;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The balls that each of several tickets has matched, over the draws that they shared. Immutable. */
public record SharedTally(int draws, List<Integer> matches) {
    public SharedTally {
        matches = List.copyOf(matches);
    }

    public static SharedTally start(int tickets) {
        return new SharedTally(0, Collections.nCopies(tickets, 0));
    }

    public SharedTally after(List<Ticket> tickets, List<Integer> balls) {
        return new SharedTally(
                draws + 1,
                IntStream.range(0, matches.size())
                        .mapToObj(each -> matches.get(each)
                                + Draw.of(tickets.get(each), balls).result().matches())
                        .toList());
    }

    /** Returns one ticket's matches in an average draw so far. */
    public double average(int ticket) {
        return draws == 0 ? 0 : (double) matches.get(ticket) / draws;
    }

    /** Returns the average that every ticket tends to. */
    public static double expected(Lottery lottery) {
        return lottery.picks() * new Odds(lottery).chanceOfBall();
    }
}
