package hunch.app.service.learn;

import hunch.core.coach.Coach;
import hunch.core.coach.Puzzle;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import java.util.List;
import java.util.OptionalInt;

/**
 * A task on the board of Number.
 *
 * @param target the count or the guess that the goal names, if it names one
 * @param round the position. A pick that misses is not played, so that the board can show what was wrong with it.
 * @param judged the position picked last, if it was judged and not played
 */
public record GuessTask(Goal goal, int target, Round round, OptionalInt judged, Outcome outcome, Remark remark)
        implements Task {
    static GuessTask of(Goal goal, Round round) {
        return of(goal, 0, round);
    }

    static GuessTask of(Goal goal, int target, Round round) {
        return new GuessTask(
                goal, target, round, OptionalInt.empty(), Outcome.GOING, new GuessRemarks(round).opening(goal, target));
    }

    @Override
    public Remark question() {
        return Remark.of(goal, target);
    }

    @Override
    public Scale.Numbers numbers() {
        return (Scale.Numbers) round.rules().scale();
    }

    @Override
    public GuessTask pick(int number) {
        int guess = number - numbers().from();
        var remarks = new GuessRemarks(round);
        if (round.clueFor(guess).isPresent()) {
            return with(round, OptionalInt.empty(), Outcome.GOING, remarks.repeated(guess));
        }
        if (!accepts(guess)) {
            return with(round, OptionalInt.of(guess), Outcome.MISSED, remarks.wrong(goal, guess));
        }
        if (!goal.isPlayedToTheEnd()) {
            return with(round, OptionalInt.of(guess), Outcome.SOLVED, remarks.right(goal, guess));
        }
        Round next = goal == Goal.WIN_SURELY ? new Puzzle(round).afterHardestAnswer(guess) : round.play(guess);
        Outcome now = switch (next.status()) {
            case PLAYING -> Outcome.GOING;
            case WON -> Outcome.SOLVED;
            case LOST -> Outcome.MISSED;
        };
        return with(next, OptionalInt.empty(), now, new GuessRemarks(next).played(goal));
    }

    @Override
    public int hint() {
        return numbers().from() + hintPosition();
    }

    public int hintPosition() {
        return switch (goal) {
            case WASTE_NONE, STAY_CENTRAL, PICK_MIDDLE, PICK_BY_WEIGHT ->
                Weight.middles(round.candidates()).get(0);
            case WIN_SURELY, KEEP_WIN -> Coach.bestGuess(round);
            case LOWEST_SAFE, LEAVE_EXACTLY, SUPPOSE_LIE -> solutions().get(0);
        };
    }

    @Override
    public Remark reason() {
        return new GuessRemarks(round).right(goal, hintPosition());
    }

    // Different guesses can leave the same values.
    @Override
    public Object identity() {
        Candidates left = round.candidates();
        return List.of(numbers().from(), left.span(), left.count(), left.openCount(), target);
    }

    /** The positions that would be accepted now. Not for a scale that needs the number line. */
    List<Integer> solutions() {
        return round.candidates().positions().filter(this::accepts).boxed().toList();
    }

    private boolean accepts(int guess) {
        Candidates left = round.candidates();
        if (left.standing(guess) == Candidates.Standing.OUT) {
            return false;
        }
        int below = Weight.below(left, guess).count();
        int above = Weight.above(left, guess).count();
        return switch (goal) {
            case WASTE_NONE -> true;
            case STAY_CENTRAL -> Math.min(below, above) >= left.count() / 4;
            case WIN_SURELY, KEEP_WIN -> new Puzzle(round).keepsWin(guess);
            case PICK_MIDDLE, PICK_BY_WEIGHT -> Weight.middles(left).contains(guess);
            case LOWEST_SAFE -> new Puzzle(round).solutions().get(0) == guess;
            case LEAVE_EXACTLY -> Math.max(below, above) == target;
            case SUPPOSE_LIE ->
                round.answersAgainst(guess).stream().anyMatch(turn -> numbers().from() + turn.guess() == target);
        };
    }

    private GuessTask with(Round shown, OptionalInt picked, Outcome now, Remark said) {
        return new GuessTask(goal, target, shown, picked, now, said);
    }
}
