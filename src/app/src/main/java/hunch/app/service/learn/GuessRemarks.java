package hunch.app.service.learn;

import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import java.util.List;

/** Chooses what the host says of a position, or of a guess in it. */
record GuessRemarks(Round round) {
    enum Kind {
        HIGHER,
        LOWER,
        LEFT,
        LEFT_IN_DOUBT,
        LEFT_AFTER_LIE,
        NO_SECRET,
        ROOM,
        SUPPOSE,
        REPEATED,
        ANSWERED,
        FOUND,
        FOUND_QUICKLY,
        FOUND_SURELY,
        RAN_OUT,
        RULED_OUT,
        RULED_OUT_TWICE,
        STILL_POSSIBLE,
        SIDES,
        UNEVEN,
        BALANCED,
        UNBALANCED,
        ENOUGH,
        TOO_MANY,
        NOT_LOWEST,
        STILL_SURE,
        WEIGHING_FAILS,
        BIGGER_SIDE,
        ONLY_THAT_ANSWER,
        OTHER_ANSWER,
        NO_ANSWER
    }

    Remark opening(Goal goal, int target) {
        return switch (goal) {
            case LEAVE_EXACTLY -> Remark.of(Kind.NO_SECRET);
            case LOWEST_SAFE -> Remark.of(Kind.ROOM, round.guessesLeft() - 1);
            case SUPPOSE_LIE ->
                Remark.of(
                        Kind.SUPPOSE,
                        answer(round.turns().stream()
                                .filter(turn -> number(turn.guess()) == target)
                                .findFirst()
                                .orElseThrow()));
            default -> whatIsLeft();
        };
    }

    Remark repeated(int guess) {
        return Remark.of(Kind.REPEATED, number(guess));
    }

    /** Of the guess that was played last. */
    Remark played(Goal goal) {
        Turn last = round.lastTurn().orElseThrow();
        int secret = number(round.answer());
        return switch (round.status()) {
            case PLAYING -> Remark.of(Kind.ANSWERED, answer(last), whatIsLeft());
            case LOST -> Remark.of(Kind.RAN_OUT, secret);
            case WON ->
                goal == Goal.STAY_CENTRAL && round.answer() >= 2 * round.turns().size()
                        ? Remark.of(Kind.FOUND_QUICKLY, secret, round.turns().size(), round.answer() + 1)
                        : Remark.of(goal == Goal.WIN_SURELY ? Kind.FOUND_SURELY : Kind.FOUND, secret);
        };
    }

    Remark right(Goal goal, int guess) {
        return switch (goal) {
            case WASTE_NONE -> Remark.of(Kind.STILL_POSSIBLE, number(guess));
            case LEAVE_EXACTLY -> Remark.of(Kind.BIGGER_SIDE, number(guess), biggerSide(guess));
            case SUPPOSE_LIE -> against(Kind.ONLY_THAT_ANSWER, guess);
            case STAY_CENTRAL, PICK_MIDDLE -> left().count() == 1 ? whatIsLeft() : sides(guess);
            case PICK_BY_WEIGHT -> weights(Kind.BALANCED, guess);
            case WIN_SURELY, KEEP_WIN, LOWEST_SAFE -> {
                if (!left().mayStillLie()) {
                    yield left().count() == 1
                            ? Remark.of(Kind.STILL_POSSIBLE, number(guess))
                            : reach(Kind.ENOUGH, guess);
                }
                yield isMiddle(guess) ? weights(Kind.BALANCED, guess) : Remark.of(Kind.STILL_SURE, number(guess));
            }
        };
    }

    Remark wrong(Goal goal, int guess) {
        List<Turn> against = round.answersAgainst(guess);
        if (left().standing(guess) == Candidates.Standing.OUT) {
            return round.rules().host() == Host.LIAR
                    ? Remark.of(Kind.RULED_OUT_TWICE, number(guess), answer(against.get(0)), answer(against.get(1)))
                    : against(Kind.RULED_OUT, guess);
        }
        if (goal == Goal.SUPPOSE_LIE) {
            return against.isEmpty() ? Remark.of(Kind.NO_ANSWER, number(guess)) : against(Kind.OTHER_ANSWER, guess);
        }
        if (goal == Goal.LEAVE_EXACTLY) {
            return right(goal, guess);
        }
        if (left().mayStillLie()) {
            return isMiddle(guess) ? Remark.of(Kind.WEIGHING_FAILS) : weights(Kind.UNBALANCED, guess);
        }
        if (!goal.countsGuesses()) {
            return Remark.of(Kind.UNEVEN, sides(guess));
        }
        Fork.Branch worse = Coach.fork(round, guess).worse();
        return worse.isSure()
                ? Remark.of(Kind.NOT_LOWEST, worse.guesses(), worse.reach())
                : reach(Kind.TOO_MANY, guess);
    }

    private Remark whatIsLeft() {
        Candidates left = left();
        if (left.mayStillLie()) {
            return Remark.of(Kind.LEFT_IN_DOUBT, left.count() - left.openCount());
        }
        return Remark.of(round.rules().host() == Host.LIAR ? Kind.LEFT_AFTER_LIE : Kind.LEFT, left.count());
    }

    // Worded as the tile's arrow points: "higher", never "too low".
    private Remark answer(Turn turn) {
        return Remark.of(turn.clue() == Clue.TOO_LOW ? Kind.HIGHER : Kind.LOWER, number(turn.guess()));
    }

    private Remark against(Kind kind, int position) {
        return Remark.of(
                kind, number(position), answer(round.answersAgainst(position).get(0)));
    }

    private Remark sides(int guess) {
        return Remark.of(
                Kind.SIDES,
                Weight.below(left(), guess).count(),
                Weight.above(left(), guess).count());
    }

    private Remark weights(Kind kind, int guess) {
        return Remark.of(kind, Weight.below(left(), guess), Weight.above(left(), guess));
    }

    private Remark reach(Kind kind, int guess) {
        Fork.Branch worse = Coach.fork(round, guess).worse();
        return Remark.of(kind, worse.left().count(), worse.guesses(), worse.reach());
    }

    private int biggerSide(int guess) {
        return Coach.fork(round, guess).worse().left().count();
    }

    private boolean isMiddle(int guess) {
        return Weight.middles(left()).contains(guess);
    }

    private int number(int position) {
        return ((Scale.Numbers) round.rules().scale()).from() + position;
    }

    private Candidates left() {
        return round.candidates();
    }
}
