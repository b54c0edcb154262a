package hunch.app.messages;

import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.Prospect;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Optional;

/** What the coach says of a finished round. It praises only skill, and speaks of luck only where there was some. */
public final class CoachMessages {
    private static final double NOTABLE_LUCK = 0.5;

    private record Account(String heading, Optional<String> detail) {
        Account(String heading, String detail) {
            this(heading, Optional.of(detail));
        }
    }

    private final Messages messages;
    private final Round round;
    private final Review review;
    private final Prospect rules;
    private final CoachReasons reasons;

    public CoachMessages(Messages messages, Round finished) {
        this.messages = messages;
        this.round = finished;
        this.review = Coach.review(finished);
        this.rules = Coach.prospect(finished.rules());
        this.reasons = new CoachReasons(messages, finished);
    }

    /** Such as "A lucky win". */
    public String heading() {
        return account().heading();
    }

    /** Why, in a sentence or two. */
    public String sentence() {
        var sentences = new ArrayList<String>();
        if (!rules.isSure()) {
            sentences.add(messages.text("verdict.noSureWin", guesses(rules.needed()), rules.guesses()));
        }
        account().detail().ifPresent(sentences::add);
        if (review.skill().orElse(-1) == 0 && notBest() < review.guesses().size()) {
            sentences.add(messages.text("verdict.bestUncounted"));
        }
        return String.join(" ", sentences);
    }

    /** Such as "49". Absent where no guess counted. */
    public Optional<String> skill() {
        return review.skill().stream().mapToObj(messages::number).findFirst();
    }

    /** Such as "+1.5", in guesses. Absent against Tricky and the Liar. */
    public Optional<String> luck() {
        return review.luck().stream().mapToObj(luck -> signed(messages, luck)).findFirst();
    }

    /** A figure of luck with its sign, to one decimal. */
    public static String signed(Messages messages, double luck) {
        // Rounded twice, so that a sum which should be 1.45 but falls a hair short still goes up.
        BigDecimal exact = BigDecimal.valueOf(luck).setScale(9, RoundingMode.HALF_UP);
        return messages.text("verdict.signed", exact.setScale(1, RoundingMode.HALF_UP));
    }

    private Account account() {
        return switch (review.verdict()) {
            case SKILL -> skilful();
            case SKILL_AND_SHORTCUT -> wasLucky() ? new Account(messages.text("verdict.quick"), earlyHit()) : skilful();
            case SKILL_AND_LUCK -> new Account(messages.text("verdict.both"), messages.text("verdict.gaveNothing"));
            case LUCK, ROOM_TO_SPARE -> wonWithFaults();
            case BAD_LUCK -> new Account(messages.text("verdict.unlucky"), messages.text("verdict.gaveNothing"));
            case SLIPPED -> new Account(messages.text("verdict.winnable"), slip());
            case LONG_ODDS -> new Account(messages.text("verdict.hard"), tip());
            case UNWINNABLE -> new Account(messages.text("verdict.unwinnable"), tip());
            case NO_CHOICE ->
                new Account(
                        messages.text(round.status() == Round.Status.WON ? "verdict.found" : "verdict.missed"),
                        messages.text("verdict.noChoice"));
        };
    }

    private Account skilful() {
        return new Account(
                messages.text(Messages.key("verdict.beat", round.rules().host()), round.guessesLeft()),
                messages.text("verdict.couldBeBetter", notBest()));
    }

    private Account wonWithFaults() {
        if (review.skill().orElse(0) >= Coach.GOOD_SKILL) {
            return new Account(messages.text("verdict.closeCall"), messages.text("verdict.couldBeBetter", notBest()));
        }
        if (wasLucky() && leftAtTheEnd() > 1) {
            return new Account(messages.text("verdict.lucky"), earlyHit());
        }
        return new Account(
                messages.text(wasLucky() ? "verdict.lucky" : "verdict.found"),
                tip().orElseGet(() -> messages.text("verdict.couldBeBetter", notBest())));
    }

    private boolean wasLucky() {
        return round.rules().host() == Host.LIAR
                ? review.guesses().stream().anyMatch(step -> !step.after().isSure())
                : review.luck().orElse(0) >= NOTABLE_LUCK;
    }

    private String earlyHit() {
        return messages.text("verdict.earlyHit", reasons.quoted(round.answer()), reasons.count(leftAtTheEnd()));
    }

    private String slip() {
        int turn = review.slip().orElseThrow();
        return messages.text(
                rules.isSure() ? "verdict.slip" : "verdict.laterSlip",
                turn + 1,
                reasons.quoted(round.turns().get(turn).guess()));
    }

    private Optional<String> tip() {
        return review.mistake().map(mistake -> messages.name("mistake.tip", mistake));
    }

    private int leftAtTheEnd() {
        return round.before(round.turns().size() - 1).candidates().count();
    }

    private long notBest() {
        return review.guesses().stream()
                .filter(step -> step.grade() != Grade.BEST)
                .count();
    }

    private String guesses(int count) {
        return messages.text("common.guesses", count);
    }
}
