package hunch.app.ui.screen.review;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;

/** Says why a guess got its grade, in counts. */
final class GradeExplanation {
    private final Messages messages;
    private final CoachReasons reasons;
    private final Round before;
    private final GradedGuess step;
    private final Fork fork;
    private final Fork.Branch worse;

    GradeExplanation(Messages messages, Round before, GradedGuess step) {
        this.messages = messages;
        this.reasons = new CoachReasons(messages, before);
        this.before = before;
        this.step = step;
        this.fork = Coach.fork(before, step.turn().guess());
        this.worse = fork.worse();
    }

    String sentence() {
        return reasons.ruledOut(step.turn().guess()).orElseGet(() -> {
            int count = before.candidates().count();
            if (count == 1 || before.guessesLeft() == 1) {
                return step.grade() == Grade.BEST
                        ? messages.text("why.noChoice", count, reasons.count(count))
                        : couldNotHit();
            }
            return reasons.mayStillLie() ? withALie() : withTrueAnswers();
        });
    }

    private String withALie() {
        if (step.grade() == Grade.BEST) {
            return messages.text(
                    worse.isSure() ? "why.liar.best" : "why.liar.bestUnsure", worse.needed(), worse.guesses());
        }
        return messages.text(
                step.gaveUpSureWin() ? "why.liar.slip" : "why.liar.slower",
                reasons.answer(worse.clue()),
                reasons.openAndDoubted(worse.left()),
                worse.needed(),
                step.gaveUpSureWin()
                        ? worse.guesses()
                        : step.advice().prospect().needed() - 1);
    }

    private String withTrueAnswers() {
        String answer = reasons.answer(worse.clue());
        String most = reasons.count(worse.left().count());
        if (step.gaveUpSureWin()) {
            return messages.text("why.slip", answer, most, worse.guesses(), worse.reach());
        }
        if (!step.advice().prospect().isSure()) {
            return withNoSureWin();
        }
        if (step.grade() == Grade.BEST) {
            return messages.text("why.best", most, worse.guesses(), worse.reach());
        }
        int afterBest = Coach.fork(before, step.advice().hint()).worse().left().count();
        return messages.text("why.slower", answer, most, afterBest);
    }

    private String withNoSureWin() {
        Fork.Branch fewer = worse.clue() == Clue.TOO_LOW ? fork.tooHigh() : fork.tooLow();
        int reach = fewer.reach();
        if (fewer.left().count() < reach) {
            return messages.text(
                    "why.unusedReach",
                    reasons.answer(fewer.clue()),
                    reasons.count(fewer.left().count()),
                    fewer.guesses(),
                    reach);
        }
        return step.grade().isGood()
                ? messages.text(
                        "why.bestUnsure", reasons.count(before.candidates().count()), 2 * reach + 1, reach)
                : couldNotHit();
    }

    private String couldNotHit() {
        return messages.text("why.noSecret", reasons.quoted(step.turn().guess()));
    }
}
