package hunch.app.store;

import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import hunch.core.coach.Medal;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveProgress;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns a game of Detective into the columns of its row, and back. */
final class DetectiveRows {
    private final Map<String, Object> row;

    private DetectiveRows(Map<String, Object> row) {
        this.row = row;
    }

    /** A case has no {@code allowed}, and a round no {@code level}. */
    static Map<String, Object> columns(DetectiveAttempt attempt) {
        DetectiveStart start = attempt.start();
        DetectiveProgress progress = attempt.progress();
        var row = new LinkedHashMap<String, Object>();
        row.put("token", start.token());
        row.put("begun_as", StoredNames.name(start.origin()));
        row.put("origin", StoredNames.name(start.origin()));
        Optional.ofNullable(start.day()).ifPresent(day -> row.put("day", day.toString()));
        if (start.setup().rules() instanceof CaseLevel level) {
            row.put("level", level.number());
        } else if (start.setup().rules() instanceof TicketRules rules) {
            row.put("allowed", rules.allowed());
        }
        row.put("picks", start.setup().size().picks());
        row.put("pool", start.setup().size().pool());
        row.put("seed", start.setup().seed());
        row.put("draw", attempt.draw().toString());
        row.put(
                "played",
                StoredNames.numbers(progress.played().stream()
                        .flatMap(ticket -> ticket.numbers().stream())
                        .toList()));
        row.put("gave_up", progress.gaveUp() ? 1 : 0);
        row.put("marked_in", progress.marks().in().toString());
        row.put("marked_out", progress.marks().out().toString());
        row.put("pencil", progress.marks().pencil().toString());
        row.put("hints", progress.hints());
        row.put("hinted_balls", progress.hinted().toString());
        attempt.skill().ifPresent(skill -> row.put("skill", skill));
        row.put("medal", StoredNames.name(attempt.medal()));
        return row;
    }

    /** Throws {@link IllegalArgumentException} or {@link DateTimeException} for a row that is no game. */
    static DetectiveAttempt read(Map<String, Object> row) {
        return new DetectiveRows(row).attempt();
    }

    static SavedState state(Map<String, Object> row) {
        return StoredNames.constant(SavedState.class, String.valueOf(row.get("state")));
    }

    private DetectiveAttempt attempt() {
        DetectiveSetup setup = setup();
        DrawSize size = setup.size();
        var start = new DetectiveStart(
                text("token"),
                setup,
                StoredNames.constant(Origin.class, text("origin")),
                row.containsKey("day") ? LocalDate.parse(text("day")) : null);
        var progress = new DetectiveProgress(
                played(size),
                new BallMarks(balls("marked_in", size), balls("marked_out", size), balls("pencil", size)),
                number("hints", Integer.MAX_VALUE),
                balls("hinted_balls", size),
                number("gave_up", 1) == 1 || state(row) == SavedState.ABANDONED);
        var attempt = new DetectiveAttempt(
                start,
                ticket(StoredNames.numbers(text("draw")), size),
                progress,
                StoredNames.constant(Medal.class, text("medal")),
                row.containsKey("skill") ? OptionalInt.of(number("skill", 100)) : OptionalInt.empty());
        require(attempt.isOver() == (state(row) != SavedState.WAITING), "state");
        return attempt;
    }

    private DetectiveSetup setup() {
        if (row.containsKey("level")) {
            int level = number("level", CaseLevel.values().length);
            require(level > 0, "level");
            return new CaseSetup(CaseLevel.of(level), number("seed", CaseSetup.SEEDS - 1));
        }
        DrawSize size = DrawSize.forRound(number("picks", Integer.MAX_VALUE), number("pool", Integer.MAX_VALUE))
                .orElseThrow(IllegalArgumentException::new);
        return new RoundSetup(
                new TicketRules(size, number("allowed", Integer.MAX_VALUE)),
                balls("draw", size),
                number("seed", RoundSetup.SEEDS - 1));
    }

    /** The tickets' numbers follow each other, a ticket at a time. */
    private List<Balls> played(DrawSize size) {
        List<Integer> numbers = StoredNames.numbers(text("played"));
        var tickets = new ArrayList<Balls>();
        for (int from = 0; from < numbers.size(); from += size.picks()) {
            tickets.add(ticket(numbers.subList(from, Math.min(numbers.size(), from + size.picks())), size));
        }
        require(row.containsKey("level") || tickets.size() <= number("allowed", Integer.MAX_VALUE), "played");
        return tickets;
    }

    private Balls balls(String column, DrawSize size) {
        return balls(StoredNames.numbers(text(column)), size);
    }

    private int number(String column, int highest) {
        int number = Integer.parseInt(text(column));
        require(number >= 0 && number <= highest, column);
        return number;
    }

    private String text(String column) {
        return String.valueOf(row.get(column));
    }

    private static Balls ticket(List<Integer> numbers, DrawSize size) {
        Balls ticket = balls(numbers, size);
        require(size.isTicket(ticket), "ticket");
        return ticket;
    }

    private static Balls balls(List<Integer> numbers, DrawSize size) {
        require(numbers.stream().allMatch(ball -> ball >= 1 && ball <= size.pool()), "ball");
        return Balls.of(numbers);
    }

    private static void require(boolean valid, String what) {
        if (!valid) {
            throw new IllegalArgumentException("Bad " + what);
        }
    }
}
