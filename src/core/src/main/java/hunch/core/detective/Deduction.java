package hunch.core.detective;

import java.util.List;
import java.util.stream.Stream;

/**
 * One step of reasoning. The {@code added} rows need more matches than the {@code taken} ones, by just as many as their
 * open balls can give. So each ball that is on more added rows than taken ones is in, and each that is on fewer is out.
 * A row is a ticket or the draw as a whole.
 */
public record Deduction(List<Need> added, List<Need> taken, Balls in, Balls out) {
    public Deduction {
        added = List.copyOf(added);
        taken = List.copyOf(taken);
    }

    public DeductionPattern pattern() {
        if (tickets().size() < 2) {
            return DeductionPattern.COUNT;
        }
        if (taken.get(0).isDraw()) {
            return DeductionPattern.USED_UP;
        }
        return added.get(0).isDraw() ? DeductionPattern.LEFT_OVER : DeductionPattern.COMPARE;
    }

    public boolean isInsight() {
        return pattern() != DeductionPattern.COUNT;
    }

    /** Returns the numbers of the tickets that the step rests on, in rising order. */
    public List<Integer> tickets() {
        return ticketRows().stream().map(Need::number).sorted().toList();
    }

    public Balls settled() {
        return in.with(out);
    }

    /** Returns the open balls that are on more than one of the step's tickets. */
    public Balls shared() {
        Balls seen = Balls.NONE;
        Balls shared = Balls.NONE;
        for (Need ticket : ticketRows()) {
            shared = shared.with(seen.sharedWith(ticket.open()));
            seen = seen.with(ticket.open());
        }
        return shared;
    }

    /** Returns on how many more added rows than taken ones an open ball is. */
    public int weight(int ball) {
        return rowsWith(added, ball) - rowsWith(taken, ball);
    }

    private List<Need> ticketRows() {
        return Stream.concat(added.stream(), taken.stream())
                .filter(row -> !row.isDraw())
                .toList();
    }

    private static int rowsWith(List<Need> rows, int ball) {
        return (int) rows.stream().filter(row -> row.open().has(ball)).count();
    }
}
