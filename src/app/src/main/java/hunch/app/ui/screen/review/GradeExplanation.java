package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;

/** Says why a guess got its grade: in counts where answers are true, and by weight while the Liar may lie. */
final class GradeExplanation {
    private final Messages messages;
    private final CoachReasons reasons;
    private final Round before;
    private final Candidates left;
    private final GradedGuess graded;
    private final int guess;
    private final Fork fork;

    GradeExplanation(Messages messages, Round before, GradedGuess graded) {
        this.messages = messages;
        this.before = before;
        this.graded = graded;
        reasons = new CoachReasons(messages, before);
        left = before.candidates();
        guess = graded.turn().guess();
        fork = Coach.fork(before, guess);
    }

    String sentence() {
        if (graded.grade() == Grade.WASTED) {
            return reasons.ruledOut(guess).orElseThrow();
        }
        boolean couldHit = before.rules().scale().secrets().contains(guess);
        if (!graded.counts() && couldHit) {
            return messages.text("why.noChoice", left.count(), reasons.count(left.count()));
        }
        if (left.count() == 1 || before.guessesLeft() == 1) {
            return couldNotHit();
        }
        if (!left.mayStillLie()) {
            return byCounts();
        }
        String why = isByWeight() ? byWeight() : beyondWeight();
        return graded.gaveUpSureWin() ? why + " " + messages.text("why.lostSureWin") : why;
    }

    /** Whether the middle by weight accounts for this grade. */
    boolean isByWeight() {
        return left.mayStillLie() && (reasons.isWeighingEnough() || (isMiddle() && graded.grade() == Grade.BEST));
    }

    private String byWeight() {
        if (isMiddle()) {
            return messages.text("why.weight.middle", weightBelow(guess), weightAbove(guess));
        }
        int middle = reasons.bestGuess();
        return graded.grade() == Grade.BEST
                ? messages.text("why.weight.near", weightBelow(guess), weightAbove(guess), reasons.quoted(middle))
                : messages.text(
                        "why.weight.off",
                        weightBelow(guess),
                        weightAbove(guess),
                        reasons.quoted(middle),
                        weightBelow(middle),
                        weightAbove(middle));
    }

    private String beyondWeight() {
        int middle = reasons.middleThatFails();
        int fewest = graded.advice().prospect().needed() - 1;
        if (graded.grade() == Grade.BEST) {
            return messages.text(
                    "why.weight.beaten",
                    reasons.quoted(middle),
                    Coach.fork(before, middle).worse().needed(),
                    fewest);
        }
        Fork.Branch worse = fork.worse();
        String harder = messages.text(
                "why.harder",
                reasons.answer(worse.clue()),
                reasons.openAndDoubted(worse.left()),
                worse.needed(),
                reasons.quoted(reasons.bestGuess()),
                fewest);
        return isMiddle() ? messages.text("why.weight.notEnough") + " " + harder : harder;
    }

    private String byCounts() {
        Fork.Branch worse = fork.worse();
        String answer = reasons.answer(worse.clue());
        String most = reasons.count(worse.left().count());
        if (graded.gaveUpSureWin()) {
            return messages.text("why.slip", answer, most, worse.guesses(), worse.reach());
        }
        if (graded.grade() == Grade.SOUND) {
            int best = reasons.bestGuess();
            return messages.text(
                    "why.slower",
                    answer,
                    most,
                    reasons.quoted(best),
                    Coach.fork(before, best).worse().left().count());
        }
        if (graded.grade() == Grade.RISKY) {
            return coveredTooLittle();
        }
        return graded.advice().prospect().isSure()
                ? messages.text(
                        "why.best",
                        fork.tooHigh().left().count(),
                        fork.tooLow().left().count(),
                        reasons.count(left.count() - worse.left().count()))
                : messages.text("why.bestUnsure", reasons.count(left.count()), 2 * worse.reach() + 1, worse.reach());
    }

    private String coveredTooLittle() {
        Fork.Branch fewer = fork.worse().clue() == Clue.TOO_LOW ? fork.tooHigh() : fork.tooLow();
        return fewer.left().count() < fewer.reach()
                ? messages.text(
                        "why.unusedReach",
                        reasons.answer(fewer.clue()),
                        reasons.count(fewer.left().count()),
                        fewer.guesses(),
                        fewer.reach())
                : couldNotHit();
    }

    private String couldNotHit() {
        return messages.text("why.noSecret", reasons.quoted(guess));
    }

    private boolean isMiddle() {
        return Weight.middles(left).contains(guess);
    }

    private String weightBelow(int position) {
        return reasons.weight(Weight.below(left, position));
    }

    private String weightAbove(int position) {
        return reasons.weight(Weight.above(left, position));
    }
}
