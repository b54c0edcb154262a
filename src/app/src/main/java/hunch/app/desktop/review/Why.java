package hunch.app.desktop.review;

import hunch.app.text.CoachReasons;
import hunch.app.text.Words;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Grade;
import hunch.core.coach.Step;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;

/** Says why a guess got its grade, in counts. */
final class Why {
    private final Words words;
    private final CoachReasons reasons;
    private final Round before;
    private final Step step;
    private final Fork fork;
    private final Fork.Branch worse;

    Why(Words words, Round before, Step step) {
        this.words = words;
        this.reasons = new CoachReasons(words, before);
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
                        ? words.text("why.noChoice", count, reasons.count(count))
                        : couldNotHit();
            }
            return reasons.mayStillLie() ? withALie() : withTrueAnswers();
        });
    }

    private String withALie() {
        if (step.grade() == Grade.BEST) {
            return words.text(
                    worse.isSure() ? "why.liar.best" : "why.liar.bestUnsure", worse.needed(), worse.guesses());
        }
        return words.text(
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
            return words.text("why.slip", answer, most, worse.guesses(), worse.reach());
        }
        if (!step.advice().prospect().isSure()) {
            return withNoSureWin();
        }
        if (step.grade() == Grade.BEST) {
            return words.text("why.best", most, worse.guesses(), worse.reach());
        }
        int afterBest = Coach.fork(before, step.advice().hint()).worse().left().count();
        return words.text("why.slower", answer, most, afterBest);
    }

    private String withNoSureWin() {
        Fork.Branch fewer = worse.clue() == Clue.TOO_LOW ? fork.tooHigh() : fork.tooLow();
        int reach = fewer.reach();
        if (fewer.left().count() < reach) {
            return words.text(
                    "why.unusedReach",
                    reasons.answer(fewer.clue()),
                    reasons.count(fewer.left().count()),
                    fewer.guesses(),
                    reach);
        }
        return step.grade().isGood()
                ? words.text("why.bestUnsure", reasons.count(before.candidates().count()), 2 * reach + 1, reach)
                : couldNotHit();
    }

    private String couldNotHit() {
        return words.text("why.noSecret", reasons.quoted(step.turn().guess()));
    }
}
