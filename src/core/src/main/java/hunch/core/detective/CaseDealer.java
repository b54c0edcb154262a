package hunch.core.detective;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Makes cases. Codes and dailies stand for what it deals from a seed, so its use of the generator must never change. */
final class CaseDealer {
    private final CaseLevel level;
    private final RandomGenerator random;
    private final int[] everyDraw;

    CaseDealer(CaseLevel level, RandomGenerator random) {
        this.level = level;
        this.random = random;
        everyDraw = level.size().everyDraw();
    }

    Evidence deal() {
        while (true) {
            List<ScoredTicket> tickets = ticketsThatSettle(randomBalls());
            // What the patterns cannot solve with all the tickets, they cannot solve with fewer.
            if (CaseSolver.solves(new Evidence(level.size(), tickets), level.width())) {
                var evidence = new Evidence(level.size(), withoutSpares(tickets));
                if (isOfLevel(evidence)) {
                    return evidence;
                }
            }
        }
    }

    private List<ScoredTicket> ticketsThatSettle(Balls draw) {
        List<ScoredTicket> tickets = new ArrayList<>();
        int[] fitting = everyDraw;
        while (fitting.length > 1) {
            var ticket = ScoredTicket.against(draw, randomBalls());
            // A score of 0 would make most cases plain counting.
            if (!ticket.balls().equals(draw) && (ticket.score() > 0 || level == CaseLevel.ONE)) {
                tickets.add(ticket);
                fitting = ticket.filter(fitting);
            }
        }
        return tickets;
    }

    private List<ScoredTicket> withoutSpares(List<ScoredTicket> tickets) {
        List<ScoredTicket> kept = new ArrayList<>();
        int[] fitting = everyDraw;
        for (int index = 0; index < tickets.size(); index++) {
            if (!leaveOneDraw(fitting, tickets.subList(index + 1, tickets.size()))) {
                kept.add(tickets.get(index));
                fitting = tickets.get(index).filter(fitting);
            }
        }
        return kept;
    }

    private static boolean leaveOneDraw(int[] draws, List<ScoredTicket> tickets) {
        int[] fitting = draws;
        for (ScoredTicket ticket : tickets) {
            fitting = ticket.filter(fitting);
        }
        return fitting.length == 1;
    }

    private boolean isOfLevel(Evidence evidence) {
        int width = level.width();
        if (!CaseSolver.solves(evidence, width) || (width > 1 && CaseSolver.solves(evidence, width - 1))) {
            return false;
        }
        int insights = CaseSolver.solve(evidence, BallMarks.NONE).orElseThrow().insights();
        return level.allowsMoreInsights() ? insights >= level.insights() : insights == level.insights();
    }

    private Balls randomBalls() {
        return new Balls(everyDraw[random.nextInt(everyDraw.length)]);
    }
}
