package hunch.app.messages;

import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.core.coach.Grade;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveProgress;
import hunch.core.detective.DetectiveRules;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import hunch.core.detective.ScoredTicket;
import hunch.core.detective.TicketRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sentences about a game of Detective that several screens, or a screen and the terminal, need. */
public record DetectiveMessages(Messages messages) {
    /** Such as "4 of 12". */
    public String size(DrawSize size) {
        return messages.text("detective.size", size.picks(), size.pool());
    }

    /** Such as "Case, level 3" or "Round, 4 of 12". */
    public String name(DetectiveRules rules) {
        return rules instanceof CaseLevel level
                ? messages.text("detective.case", level.number())
                : messages.text("detective.round", size(rules.size()));
    }

    /** As {@link #name(DetectiveRules)}, but a daily case has its date. */
    public String name(DetectiveStart start) {
        return start.day() != null && start.setup() instanceof CaseSetup dealt
                ? messages.text(
                        "detective.daily",
                        messages.day(start.day()),
                        dealt.level().number())
                : name(start.setup().rules());
    }

    public String title(DetectiveStart start) {
        return messages.text("detective.title", name(start));
    }

    public String heading(DetectiveSetup setup, boolean won) {
        if (setup instanceof CaseSetup) {
            return messages.text(won ? "detective.solved" : "detective.unsolved");
        }
        return messages.text(won ? "detective.found" : "detective.notFound");
    }

    public String draw(Balls draw) {
        return messages.text("console.detective.draw", list(draw));
    }

    /** The grades as a row of marks. All first tickets are alike, so the first has none. */
    public static List<Optional<Grade>> marks(List<Grade> grades) {
        return IntStream.range(0, grades.size())
                .mapToObj(index -> index == 0 ? Optional.<Grade>empty() : Optional.of(grades.get(index)))
                .toList();
    }

    /** The outcome and, for a daily case, the streak. */
    public String figures(DetectiveAttempt finished, int streak) {
        return outcome(finished) + (streak > 0 ? " · " + messages.text("result.streak", streak) : "");
    }

    /** A result to paste into a chat. It has no ball and no score, so it gives nothing away. */
    public String share(DetectiveAttempt finished, List<Grade> grades, int streak) {
        DetectiveStart start = finished.start();

        return String.join(
                        "\n",
                        start.day() == null
                                ? messages.text("share.code", start.code())
                                : messages.text("detective.shareDaily", start.day()),
                        messages.text("detective.title", name(start.setup().rules())),
                        messages.text(
                                Messages.key("share.medal", finished.medal()),
                                streak > 1 ? figures(finished, streak) : outcome(finished)),
                        ShareMessages.marks(messages, marks(grades)))
                .strip();
    }

    public String list(Balls balls) {
        return DeductionMessages.list(messages, balls.numbers());
    }

    /** Why these balls cannot be the draw, by the ticket with this number. */
    public String contradiction(Evidence evidence, int number, Balls balls) {
        ScoredTicket ticket = evidence.ticket(number);
        return messages.text(
                "detective.contradiction",
                number,
                ticket.score(),
                ticket.balls().sharedWith(balls).count(),
                list(balls));
    }

    /** Such as "Solved with no hint" or "Won in 6 of 10". */
    public String outcome(DetectiveAttempt finished) {
        DetectiveProgress progress = finished.progress();
        if (!finished.isWon()) {
            return messages.text(progress.gaveUp() ? "detective.outcome.givenUp" : "detective.outcome.lost");
        }
        // A daily case has no hints, so all that it was charged for are wrong answers.
        if (finished.start().day() != null) {
            return messages.text("detective.outcome.daily", progress.hints() + 1);
        }
        return finished.start().setup().rules() instanceof TicketRules rules
                ? messages.text("detective.outcome.won", progress.played().size(), rules.allowed())
                : messages.text("detective.outcome.solved", progress.hints());
    }
}
