package hunch.bench;

import hunch.core.coach.Coach;
import hunch.core.guess.Candidates;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;

/** The mean skill of some ways to play, for the table in docs/reference/coach.md. */
public final class SkillOfHabits {
    private static final int ROUNDS = 2000;

    private SkillOfHabits() {}

    public static void main(String[] args) {
        for (Rules rules : List.of(
                Rules.classic(Scale.Kind.NUMBER),
                Coach.justEnough(new Scale.Numbers(1, 100), Host.FAIR),
                Coach.justEnough(new Scale.Numbers(1, 40), Host.LIAR),
                Rules.classic(Scale.Kind.WORD))) {
            System.out.printf(
                    "%s: edge %.0f, random %.0f, by eye %.0f%n",
                    rules, meanSkill(rules, 0, Double.MIN_VALUE), meanSkill(rules, 0, 1), meanSkill(rules, 0.4, 0.6));
        }
    }

    /** The player aims between two fractions of the way through what is left. */
    private static double meanSkill(Rules rules, double from, double to) {
        var random = new SplittableRandom(1);
        var skills = new IntSummaryStatistics();
        for (int played = 0; played < ROUNDS; played++) {
            Round round = Round.start(Setup.random(rules, random));
            while (!round.isOver()) {
                String guess = rules.scale().label(aim(round, random.nextDouble(from, to)));
                round = ((GuessResult.Accepted) round.guess(guess)).round();
            }
            Coach.review(round).skill().ifPresent(skills::accept);
        }
        return skills.getAverage();
    }

    // A player of Word sees the gap in the whole dictionary, and not which of its words are secrets.
    private static int aim(Round round, double fraction) {
        Candidates left = round.candidates();
        return round.rules().scale().kind() == Scale.Kind.WORD
                ? left.gap().first() + (int) (fraction * left.gap().size())
                : left.get((int) (fraction * left.count()));
    }
}
