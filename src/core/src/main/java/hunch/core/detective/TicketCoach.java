package hunch.core.detective;

import hunch.core.coach.Grade;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Grades the tickets of a round, and suggests one. docs/reference/detective.md has the rule. */
public final class TicketCoach {
    // Above this many draws, a ticket is measured against a sample of them.
    private static final int MOST_RIVALS = 2000;
    private static final int SAMPLE = 64;

    private TicketCoach() {}

    /** Grades one ticket, counted from 1, by what the earlier ones had shown. */
    public static GradedTicket grade(Evidence evidence, int number, int allowed) {
        Evidence before = evidence.first(number - 1);
        ScoredTicket ticket = evidence.ticket(number);
        int[] draws = before.fitting();
        OptionalInt ruledOutBy = before.contradicting(ticket.balls());
        Grade grade = ruledOutBy.isEmpty() ? Grade.BEST : gradeProbe(ticket.balls(), draws, number == allowed);
        return new GradedTicket(ticket, grade, draws.length, ticket.filter(draws).length, ruledOutBy);
    }

    public static List<GradedTicket> gradeAll(Evidence evidence, int allowed) {
        return IntStream.rangeClosed(1, evidence.tickets().size())
                .mapToObj(number -> grade(evidence, number, allowed))
                .toList();
    }

    /** Returns the skill from 0 to 100. All first tickets are alike, so a round of one ticket has none. */
    public static OptionalInt skill(List<Grade> grades) {
        int counted = grades.size() - 1;
        if (counted < 1) {
            return OptionalInt.empty();
        }
        int points = grades.stream().skip(1).mapToInt(TicketCoach::points).sum();
        return OptionalInt.of((2 * points + counted) / (2 * counted));
    }

    /** Returns a ticket that could be the draw, and that leaves few draws if it is not. */
    public static Balls suggest(Evidence evidence) {
        int[] draws = evidence.fitting();
        var table = new DrawTable(draws);
        int best = draws[0];
        long fewest = Long.MAX_VALUE;
        for (int rival : rivals(draws)) {
            long left = table.leaves(rival);
            if (left < fewest) {
                best = rival;
                fewest = left;
            }
        }
        return new Balls(best);
    }

    private static int points(Grade grade) {
        return switch (grade) {
            case BEST -> 100;
            case SOUND -> 50;
            case RISKY, WASTED -> 0;
        };
    }

    /** A probe cannot be the draw, and is measured against the tickets that can. */
    private static Grade gradeProbe(Balls ticket, int[] draws, boolean last) {
        var table = new DrawTable(draws);
        long mine = table.leaves(ticket.bits());
        if (last || mine == (long) draws.length * draws.length) {
            return Grade.WASTED;
        }
        long best = Long.MAX_VALUE;
        long worst = 0;
        for (int rival : rivals(draws)) {
            long left = table.leaves(rival);
            best = Math.min(best, left);
            worst = Math.max(worst, left);
        }
        if (4 * mine <= 5 * best) {
            return Grade.BEST;
        }
        return 2 * mine <= 3 * worst ? Grade.SOUND : Grade.RISKY;
    }

    private static int[] rivals(int[] draws) {
        int step = draws.length <= MOST_RIVALS ? 1 : draws.length / SAMPLE;
        return IntStream.range(0, draws.length)
                .filter(index -> index % step == 0)
                .map(index -> draws[index])
                .toArray();
    }
}
