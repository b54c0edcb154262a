package hunch.app.messages;

import hunch.core.detective.Balls;
import hunch.core.detective.Deduction;
import hunch.core.detective.Need;
import java.util.List;
import java.util.function.Supplier;

/** Says a step of Detective as a person would. Counts are written as words, so that none is taken for a ball. */
public final class DeductionMessages {
    private final Messages messages;
    private final Deduction step;
    private final List<Need> added;
    private final List<Need> taken;

    public DeductionMessages(Messages messages, Deduction step) {
        this.messages = messages;
        this.step = step;
        added = step.added();
        taken = step.taken();
    }

    /** Such as "2, 5 and 7". */
    public static String list(Messages messages, List<?> items) {
        List<String> texts = items.stream().map(String::valueOf).toList();
        int last = texts.size() - 1;
        if (last < 1) {
            return last < 0 ? messages.text("deduction.nothing") : texts.get(0);
        }
        return messages.text("deduction.and", String.join(", ", texts.subList(0, last)), texts.get(last));
    }

    /** Names the pattern and its tickets. */
    public String headline() {
        return step.tickets().isEmpty()
                ? messages.text("deduction.countDraw")
                : messages.text(Messages.key("deduction.headline", step.pattern()), tickets());
    }

    /** What to look for, without the answer. */
    public String question() {
        return messages.name("deduction.question", step.pattern());
    }

    /** What follows, with the counts that force it. */
    public String sentence() {
        return switch (step.pattern()) {
            case COUNT -> step.tickets().isEmpty() ? countDraw() : countTicket();
            case COMPARE -> compare();
            case USED_UP -> usedUp();
            case LEFT_OVER -> leftOver();
        };
    }

    private String countDraw() {
        return added.isEmpty()
                ? text(
                        "deduction.count.drawFull",
                        counted("deduction.balls", taken.get(0).ticket().score()),
                        out())
                : text("deduction.count.drawRest", drawNeeds(), openIn(), in());
    }

    private String countTicket() {
        if (added.isEmpty()) {
            int score = taken.get(0).ticket().score();
            return text("deduction.count.full", tickets(), score, word(score), out());
        }
        if (taken.isEmpty()) {
            return text("deduction.count.rest", tickets(), needs(added), openIn(), in());
        }
        return taken.get(0).isDraw()
                ? text("deduction.count.holdsAll", tickets(), allThatIsLeft(), out())
                : text(
                        "deduction.count.outside",
                        drawNeeds(),
                        tickets(),
                        needs(taken),
                        step.in().count(),
                        openIn(),
                        in());
    }

    private String compare() {
        if (added.size() > 1) {
            return compareTwoWithOne();
        }
        return taken.size() > 1 ? compareOneWithTwo() : compareTwo();
    }

    private String compareTwo() {
        String more = numbers(added);
        String fewer = numbers(taken);
        if (step.in().count() == 1 && step.out().count() == 1) {
            Balls different =
                    added.get(0).ticket().balls().without(taken.get(0).ticket().balls());
            String key = different.equals(step.in()) ? "deduction.compare.swap" : "deduction.compare.openSwap";
            return text(key, tickets(), list(step.settled()), more, list(step.in()), list(step.out()));
        }
        String shared = list(step.shared());
        if (step.in().isEmpty()) {
            return text("deduction.compare.within", more, needs(added), shared, fewer, needs(taken), out());
        }
        return andOut(
                text(
                        "deduction.compare.shared",
                        tickets(),
                        shared,
                        fewer,
                        needs(taken),
                        more,
                        needs(added),
                        openIn(),
                        in()),
                () -> text("deduction.compare.sharedRest", fewer, out()));
    }

    private String compareOneWithTwo() {
        String one = numbers(added);
        String first = step.in().isEmpty()
                ? text("deduction.compare.oneWithinTwo", one, needs(added), numbers(taken))
                : text("deduction.compare.oneTwo", one, needs(added), numbers(taken), word(sum(taken)), openIn(), in());
        return andOut(first, () -> text("deduction.compare.oneTwoRest", one, out()));
    }

    private String compareTwoWithOne() {
        String two = numbers(added);
        String one = numbers(taken);
        if (step.in().isEmpty()) {
            return text("deduction.compare.twoWithinOne", two, needs(added), one, needs(taken), out());
        }
        String difference = word(sum(added) - sum(taken));
        return andOut(
                text(
                        "deduction.compare.twoOne",
                        two,
                        needs(added),
                        one,
                        needs(taken),
                        weighted("deduction.twice"),
                        difference,
                        in()),
                () -> text("deduction.compare.twoOneRest", one, out()));
    }

    private String usedUp() {
        Need draw = taken.get(0);
        if (step.in().isEmpty()) {
            String key =
                    draw.open().equals(draw.ticket().balls()) ? "deduction.usedUp.apart" : "deduction.usedUp.openApart";
            return text(key, tickets(), allThatIsLeft(), list(step.out()));
        }
        String left = counted("deduction.balls", draw.matches());
        String oneShared = added.size() == 2 ? "deduction.usedUp.oneShared" : "deduction.usedUp.oneSharedOfThree";
        String first = sum(added) - draw.matches() == 1
                ? text(oneShared, tickets(), needs(added), left, list(step.in()))
                : text(
                        "deduction.usedUp.shared",
                        tickets(),
                        needs(added),
                        left,
                        weighted("deduction.onAllThree"),
                        in());
        return andOut(first, () -> text("deduction.usedUp.rest", out()));
    }

    private String leftOver() {
        String first = step.in().isEmpty()
                ? text("deduction.leftOver.cover", drawNeeds(), tickets(), needs(taken))
                : text(
                        "deduction.leftOver.outside",
                        drawNeeds(),
                        tickets(),
                        needs(taken),
                        step.in().count(),
                        openIn(),
                        in());
        return andOut(first, () -> text("deduction.leftOver.rest", out()));
    }

    private String andOut(String first, Supplier<String> second) {
        return step.out().isEmpty() ? first : first + " " + second.get();
    }

    /** The balls that are in, with a note on each that counts double. */
    private String weighted(String noteKey) {
        return list(
                messages,
                step.in().numbers().stream()
                        .map(ball -> step.weight(ball) > 1 ? text(noteKey, ball) : ball.toString())
                        .toList());
    }

    private String allThatIsLeft() {
        return isPartlyMet(taken)
                ? counted("deduction.lastMatches", sum(taken))
                : text("deduction.allMatches", word(sum(taken)));
    }

    private String drawNeeds() {
        return counted(isPartlyMet(added) ? "deduction.moreBalls" : "deduction.balls", sum(added));
    }

    private String needs(List<Need> rows) {
        return counted(isPartlyMet(rows) ? "deduction.moreMatches" : "deduction.matches", sum(rows));
    }

    private String openIn() {
        return counted("deduction.openBalls", step.in().count());
    }

    private String in() {
        return text("deduction.in", list(step.in()), step.in().count());
    }

    private String out() {
        return text("deduction.out", list(step.out()), step.out().count());
    }

    private String tickets() {
        return list(messages, step.tickets());
    }

    private String numbers(List<Need> rows) {
        return list(messages, rows.stream().map(Need::number).toList());
    }

    private String list(Balls balls) {
        return list(messages, balls.numbers());
    }

    private String counted(String key, int count) {
        return text(key, count, word(count));
    }

    private String word(int count) {
        return List.of(messages.text("deduction.numberWords").split(",", -1)).get(count);
    }

    private String text(String key, Object... arguments) {
        return messages.text(key, arguments);
    }

    private static int sum(List<Need> rows) {
        return rows.stream().mapToInt(Need::matches).sum();
    }

    private static boolean isPartlyMet(List<Need> rows) {
        return rows.stream().anyMatch(row -> row.matches() < row.ticket().score());
    }
}
