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
            var evidence = new Evidence(level.size(), withoutSpares(ticketsThatSettle(randomBalls())));
            if (isOfLevel(evidence)) {
                return evidence;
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
        List<ScoredTicket> kept = tickets;
        for (ScoredTicket ticket : tickets) {
            List<ScoredTicket> others = new ArrayList<>(kept);
            others.remove(ticket);
            if (leaveOneDraw(others)) {
                kept = others;
            }
        }
        return kept;
    }

    private boolean leaveOneDraw(List<ScoredTicket> tickets) {
        int[] fitting = everyDraw;
        for (ScoredTicket ticket : tickets) {
            fitting = ticket.filter(fitting);
        }
        return fitting.length == 1;
    }

    private boolean isOfLevel(Evidence evidence) {
        if (!CaseSolver.hasWidth(evidence, level.width())) {
            return false;
        }
        int insights = CaseSolver.solve(evidence, BallMarks.NONE).orElseThrow().insights();
        return level.allowsMoreInsights() ? insights >= level.insights() : insights == level.insights();
    }

    private Balls randomBalls() {
        return new Balls(everyDraw[random.nextInt(everyDraw.length)]);
    }
}
