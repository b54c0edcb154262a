package hunch.core.detective;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** All that a player is told about a draw: its size, and tickets with their scores. Tickets are numbered from 1. */
public record Evidence(DrawSize size, List<ScoredTicket> tickets) {
    public Evidence {
        tickets = List.copyOf(tickets);
    }

    /** Returns the evidence that these tickets give about a draw. */
    public static Evidence about(DrawSize size, Balls draw, List<Balls> tickets) {
        return new Evidence(
                size,
                tickets.stream()
                        .map(ticket -> ScoredTicket.against(draw, ticket))
                        .toList());
    }

    public ScoredTicket ticket(int number) {
        return tickets.get(number - 1);
    }

    /** Returns the evidence of the first tickets only. */
    public Evidence first(int count) {
        return new Evidence(size, tickets.subList(0, count));
    }

    /** Returns what the draw needs, and then what each ticket needs, so that a ticket's number is its index. */
    public List<Need> needs(BallMarks marks) {
        List<Need> needs = new ArrayList<>();
        needs.add(Need.of(0, new ScoredTicket(size.allBalls(), size.picks()), marks));
        for (ScoredTicket ticket : tickets) {
            needs.add(Need.of(needs.size(), ticket, marks));
        }
        return needs;
    }

    /** Returns the number of the first ticket whose score shows that these balls are not the draw. */
    public OptionalInt contradicting(Balls balls) {
        return IntStream.rangeClosed(1, tickets.size())
                .filter(number -> !ticket(number).fits(balls))
                .findFirst();
    }

    /** Returns the draws that fit every ticket, in dictionary order. */
    public List<Balls> fittingDraws() {
        return Arrays.stream(fitting()).mapToObj(Balls::new).toList();
    }

    int[] fitting() {
        int[] draws = size.everyDraw();
        for (ScoredTicket ticket : tickets) {
            draws = ticket.filter(draws);
        }
        return draws;
    }
}
