package hunch.core.coach;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Exact analysis of guessing rounds. It sees the answers given, never the secret. */
public final class Coach {
    /** The lowest skill that counts as good play. Guessing at random among the possible values stays well below. */
    public static final int GOOD_SKILL = 80;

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
        return Position.opening(rules).prospect();
    }

    /** Returns the guesses that best play needs on average, against the fair host and with enough in hand. */
    public static double averageGuesses(Scale scale) {
        int secrets = scale.secrets().count();
        return (double) Halving.totalGuesses(secrets, Rules.MAX_GUESSES) / secrets;
    }

    /**
     * Returns advice on the next guess.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Advice advise(Round round) {
        return inPlay(round).advice();
    }

    /**
     * Returns what each answer to a guess would leave.
     *
     * @throws IllegalArgumentException if the round is over
     */
    public static Fork fork(Round round, int guess) {
        return inPlay(round).fork(guess);
    }

    /** Returns the skill of the guesses so far, from 0 to 100, or nothing if none could be better than another. */
    public static OptionalInt skill(Round round) {
        return Share.meanPercent(IntStream.range(0, round.turns().size())
                .mapToObj(turn -> new Position(round.before(turn))
                        .skill(round.turns().get(turn).guess()))
                .flatMap(Optional::stream)
                .toList());
    }

    /** Returns how many guesses the answers so far saved against average ones. Only the fair host deals in luck. */
    public static OptionalDouble luck(Round round) {
        if (round.rules().host() != Host.FAIR) {
            return OptionalDouble.empty();
        }
        double saved = 0;
        for (int turn = 0; turn < round.turns().size(); turn++) {
            Turn played = round.turns().get(turn);
            saved += new Position(round.before(turn)).luck(played.guess(), played.clue());
        }
        return OptionalDouble.of(saved);
    }

    /** Returns the habit that cost the most skill so far, if any guess was poor. */
    public static Optional<Mistake> mistake(Round round) {
        return new Habits(round).costliest();
    }

    /** Returns what was wrong with one guess, counted from 0, if it was poor. */
    public static Optional<Mistake> mistake(Round round, int turn) {
        return new Habits(round).at(turn);
    }

    /**
     * Returns the guess, counted from 0, that mattered most: the last to give up a sure win, or else the first of
     * those with the least skill.
     *
     * @throws IllegalArgumentException if the round is not over
     */
    public static int turningPoint(Round round) {
        var habits = new Habits(round);
        return review(round)
                .slip()
                .orElseGet(() -> habits.turns()
                        .boxed()
                        .max(Comparator.comparingDouble(habits::cost))
                        .orElseThrow());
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
        return new Review(steps, judge(round, steps));
    }

    private static Position inPlay(Round round) {
        if (round.isOver()) {
            throw new IllegalArgumentException("The round is over");
        }
        return new Position(round);
    }

    private static Verdict judge(Round round, List<Step> steps) {
        if (round.rules().host() == Host.TRICKY && !prospect(round.rules()).isSure()) {
            return Verdict.UNWINNABLE;
        }
        OptionalInt skill = skill(round);
        boolean won = round.status() == Round.Status.WON;
        if (!won && steps.stream().anyMatch(Step::gaveUpSureWin)) {
            return Verdict.SLIPPED;
        }
        if (skill.isEmpty()) {
            return Verdict.NO_CHOICE;
        }
        boolean skilful = skill.getAsInt() >= GOOD_SKILL;
        if (won) {
            return judgeWin(steps, skilful);
        }
        return skilful && isFlawless(steps) ? Verdict.BAD_LUCK : Verdict.LONG_ODDS;
    }

    private static Verdict judgeWin(List<Step> steps, boolean skilful) {
        if (!steps.stream().allMatch(step -> step.after().isSure())) {
            return skilful && isFlawless(steps) ? Verdict.SKILL_AND_LUCK : Verdict.LUCK;
        }
        if (!skilful) {
            return Verdict.ROOM_TO_SPARE;
        }
        return steps.get(steps.size() - 1).after().needed() > 2 ? Verdict.SKILL_AND_SHORTCUT : Verdict.SKILL;
    }

    private static boolean isFlawless(List<Step> steps) {
        return steps.stream().allMatch(step -> step.grade().isGood());
    }
}
