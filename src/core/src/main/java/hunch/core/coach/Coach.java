package hunch.core.coach;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.List;

/** Exact analysis of Number and Letter rounds. It sees the answers given, never the secret. */
public final class Coach {
    private Coach() {}

    /**
     * Returns rules with just enough guesses for perfect play always to win.
     *
     * @throws RefusedException if the host does not play on this scale
     */
    public static Rules justEnough(Scale scale, Host host) {
        var generous = new Rules(scale, Rules.MAX_GUESSES, host);
        return new Rules(scale, prospect(generous).needed(), host);
    }

    /** Returns what best play can make of these rules. */
    public static Prospect prospect(Rules rules) {
        return new Position(Round.start(new Setup(rules, 0, 0))).prospect();
    }

    /** Returns the guesses that best play needs on average, against the fair host and with enough in hand. */
    public static double averageGuesses(Scale scale) {
        return Halving.averageGuesses(scale.size());
    }

    /**
     * Returns advice on the next guess.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Advice advise(Round round) {
        if (round.isOver()) {
            throw new IllegalArgumentException("The round is over");
        }
        return new Position(round).advice();
    }

    /** Returns the grade of each guess so far. Much quicker than a whole {@link #review}. */
    public static List<Grade> grades(Round round) {
        var grades = new ArrayList<Grade>();
        for (Turn turn : round.turns()) {
            grades.add(new Position(round.before(grades.size())).grade(turn.guess()));
        }
        return grades;
    }

    /**
     * Reviews every guess and judges the result.
     *
     * @throws IllegalArgumentException if the round is not over
     */
    public static Review review(Round round) {
        if (!round.isOver()) {
            throw new IllegalArgumentException("The round is not over");
        }
        var steps = new ArrayList<Step>();
        for (Turn turn : round.turns()) {
            var position = new Position(round.before(steps.size()));
            int guess = turn.guess();
            steps.add(new Step(turn, position.grade(guess), position.advice(), position.prospectAfter(guess)));
        }
        return new Review(steps, round.status() == Round.Status.WON ? judgeWin(steps) : judgeLoss(round, steps));
    }

    private static Verdict judgeWin(List<Step> steps) {
        if (steps.stream().allMatch(step -> step.after().isSure())) {
            return steps.get(steps.size() - 1).after().needed() > 2 ? Verdict.SKILL_AND_SHORTCUT : Verdict.SKILL;
        }
        return isFlawless(steps) ? Verdict.SKILL_AND_LUCK : Verdict.LUCK;
    }

    private static Verdict judgeLoss(Round round, List<Step> steps) {
        if (steps.stream().anyMatch(Step::gaveUpSureWin)) {
            return Verdict.SLIPPED;
        }
        if (round.rules().host() == Host.TRICKY) {
            return Verdict.UNWINNABLE;
        }
        return isFlawless(steps) ? Verdict.BAD_LUCK : Verdict.LONG_ODDS;
    }

    private static boolean isFlawless(List<Step> steps) {
        return steps.stream().allMatch(step -> step.grade().isGood());
    }
}
