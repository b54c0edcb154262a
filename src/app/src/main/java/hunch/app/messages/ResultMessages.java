package hunch.app.messages;

import hunch.app.model.Attempt;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Medal;
import hunch.core.coach.Mistake;
import hunch.core.coach.Par;
import hunch.core.coach.Prospect;
import hunch.core.coach.Review;
import hunch.core.guess.Host;
import hunch.core.guess.Meanings;
import hunch.core.guess.Round;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What the coach says of a finished round. */
public final class ResultMessages {
    /** A hit among this many values or more is called luck. */
    private static final int LUCKY_AMONG = 4;

    private final Messages messages;
    private final Attempt attempt;
    private final Round round;
    private final Review review;
    private final CoachReasons reasons;

    public ResultMessages(Messages messages, Attempt finished) {
        this.messages = messages;
        attempt = finished;
        round = finished.round();
        review = Coach.review(round);
        reasons = new CoachReasons(messages, round);
    }

    /** What happened, with the secret. */
    public String headline() {
        GuessMessages game = messages.about(round.rules());
        boolean won = round.status() == Round.Status.WON;
        String secret = round.rules().host() == Host.TRICKY && !won
                ? messages.text("result.noSecret", round.candidates().count())
                : game.text("round.secret", reasons.quoted(round.answer()));
        return won
                ? messages.text("result.won", secret)
                : game.text(
                        "result.lost",
                        reasons.quoted(round.lastTurn().orElseThrow().guess()),
                        secret);
    }

    /** A figure of luck with its sign, to one decimal. */
    public static String luck(Messages messages, double guesses) {
        // Rounded twice, so that a sum which should be 1.45 but falls a hair short still goes up.
        BigDecimal exact = BigDecimal.valueOf(guesses).setScale(9, RoundingMode.HALF_UP);
        return messages.text("coach.signed", exact.setScale(1, RoundingMode.HALF_UP));
    }

    public Review review() {
        return review;
    }

    public Medal medal() {
        return review.medal(attempt.hinted());
    }

    /** Such as "Gold medal". */
    public String medalName() {
        return messages.name("medal.name", medal());
    }

    /** One kind sentence on how the round went. */
    public String sentence() {
        if (round.status() != Round.Status.WON) {
            return afterLoss();
        }
        if (attempt.hinted()) {
            return messages.text("praise.hinted");
        }
        Round beforeHit = round.before(round.turns().size() - 1);
        int left = beforeHit.candidates().count();
        if (left >= LUCKY_AMONG || (left > 1 && round.guessesLeft() == 0)) {
            boolean earned = medal() == Medal.GOLD && round.turns().size() > 1;
            return messages.text(earned ? "praise.bestAndLucky" : "praise.lucky", reasons.count(left));
        }
        if (medal() == Medal.GOLD) {
            return round.lie().isPresent()
                    ? messages.text("praise.goldDespiteLie")
                    : messages.text(round.rules().host() == Host.TRICKY ? "praise.goldTricky" : "praise.gold");
        }
        int best = review.guesses().size() - notBest().size();
        return medal() == Medal.SILVER
                ? messages.text("praise.silver", best, review.guesses().size())
                : messages.text("praise.bronze");
    }

    /** What the next medal takes. Empty after gold. */
    public String nextMedal() {
        return switch (medal()) {
            case GOLD -> "";
            case SILVER -> {
                List<Integer> missed = notBest();
                yield messages.text("nextMedal.allBest", missed.size(), missed.get(0) + 1);
            }
            case BRONZE -> forSilver();
            case NONE -> {
                Prospect rules = Coach.prospect(round.rules());
                yield isUnwinnable()
                        ? messages.text("nextMedal.moreGuesses", rules.needed())
                        : mistake()
                                .map(mistake ->
                                        messages.text("nextMedal.winWithTip", messages.name("mistake.tip", mistake)))
                                .orElseGet(() -> messages.text("nextMedal.win"));
            }
        };
    }

    /** Each guess's grade, or nothing where any possible guess would have been Best. */
    public List<Optional<Grade>> marks() {
        return review.guesses().stream().map(GradedGuess::mark).toList();
    }

    /** The mistake that cost most, whose step in Learn the result offers. */
    public Optional<Mistake> mistake() {
        return review.mistake();
    }

    /** The line that says what the word means, on the built-in list. */
    public Optional<String> meaning() {
        return Meanings.of(round.rules().scale(), round.answer())
                .map(meaning -> messages.text("praise.meaning", reasons.quoted(round.answer()), meaning));
    }

    /** Such as "2 under par", for a word of the built-in list that was found. */
    public Optional<String> par() {
        OptionalInt par = Par.of(round.rules());
        if (par.isEmpty() || round.status() != Round.Status.WON) {
            return Optional.empty();
        }
        int over = round.turns().size() - par.getAsInt();
        return Optional.of(
                over == 0
                        ? messages.text("par.level")
                        : messages.text(over < 0 ? "par.under" : "par.over", Math.abs(over)));
    }

    private String afterLoss() {
        if (isUnwinnable()) {
            return messages.text("praise.unwinnable");
        }
        if (review.grades().stream().allMatch(Grade::isGood)) {
            return messages.text("praise.unlucky");
        }
        int all = round.rules().scale().secrets().count();
        int left = round.candidates().count();
        return 2 * left <= all
                ? messages.text("praise.narrowed", reasons.count(all), left)
                : messages.text("praise.gotAway");
    }

    private String forSilver() {
        if (attempt.hinted()) {
            return messages.text("nextMedal.noHint");
        }
        if (review.grades().contains(Grade.WASTED)) {
            return messages.text("nextMedal.noWaste");
        }
        if (round.rules().host() != Host.LIAR) {
            return messages.text(
                    review.mistake().isPresent() || review.skill().orElse(0) < Coach.GOOD_SKILL
                            ? "nextMedal.middle"
                            : "nextMedal.noRisk");
        }
        return messages.text(review.mistake().isPresent() ? "nextMedal.weigh" : "nextMedal.noRisk");
    }

    private boolean isUnwinnable() {
        return round.rules().host() == Host.TRICKY
                && !Coach.prospect(round.rules()).isSure();
    }

    private List<Integer> notBest() {
        List<Grade> grades = review.grades();
        return IntStream.range(0, grades.size())
                .filter(turn -> grades.get(turn) != Grade.BEST)
                .boxed()
                .toList();
    }
}
