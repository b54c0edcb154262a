package hunch.app.service.learn;

import hunch.app.service.learn.Exercise.Outcome;
import hunch.app.service.learn.Remark.Kind;
import hunch.core.coach.Coach;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Puzzle;
import hunch.core.coach.Review;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;

/** Holds one guess to the goal of an exercise, and chooses what to say of it. */
record Judge(Exercise exercise, int guess) {
    Exercise judge() {
        if (before().clueFor(guess).isPresent()) {
            return exercise.with(before(), Outcome.GOING, Kind.TRIED_BEFORE, exercise.value(guess));
        }
        return switch (exercise.goal()) {
            case HALVE -> halving();
            case KEEP_WIN -> worstCase();
            case LOWEST_SAFE -> lowestSafe();
            case FIND_SURELY -> puzzle().keepsWin(guess) ? played() : worstCase();
            case FIND_TIDILY, TRY_LUCK -> isWasted() ? wasted(Outcome.MISSED) : played();
            case HEAR_TOO_HIGH -> hearing(Clue.TOO_HIGH);
            case HEAR_TOO_LOW -> hearing(Clue.TOO_LOW);
            default -> played();
        };
    }

    private Exercise halving() {
        if (isWasted()) {
            return wasted(Outcome.MISSED);
        }
        int larger = Math.max(below(), above());
        Round unlucky = puzzle().playedOut(guess).before(before().turns().size() + 1);
        return larger == half()
                ? exercise.with(unlucky, Outcome.SOLVED, Kind.HALVED, below(), above())
                : exercise.with(unlucky, Outcome.MISSED, Kind.NOT_HALVED, below(), above(), larger, half());
    }

    /** Judges the guess by its harder answer, whatever the secret is. */
    private Exercise worstCase() {
        Round line = puzzle().playedOut(guess);
        Round next = line.before(before().turns().size() + 1);
        if (line.status() == Round.Status.WON) {
            return counted(next, Kind.KEPT, Kind.KEPT_IN_DOUBT).ending(Outcome.SOLVED);
        }
        Exercise slipped = isWasted()
                ? exercise.with(next, Outcome.MISSED, Kind.WASTED, exercise.value(guess))
                : counted(next, Kind.SLIPPED, Kind.SLIPPED_IN_DOUBT);
        return slipped.beatenBy(line);
    }

    private Exercise lowestSafe() {
        Exercise judged = worstCase();
        return judged.outcome() == Outcome.SOLVED
                        && guess != puzzle().solutions().get(0)
                ? counted(judged.round(), Kind.NOT_LOWEST, Kind.NOT_LOWEST).ending(Outcome.MISSED)
                : judged;
    }

    private Exercise counted(Round next, Kind withTrueAnswers, Kind inDoubt) {
        Clue clue = next.lastTurn().orElseThrow().clue();
        Candidates left = next.candidates();
        int guesses = next.guessesLeft();
        return next.candidates().mayStillLie()
                ? exercise.with(
                        next, Outcome.GOING, inDoubt, clue, left.openCount(), left.count() - left.openCount(), guesses)
                : exercise.with(
                        next,
                        Outcome.GOING,
                        withTrueAnswers,
                        clue,
                        left.count(),
                        guesses,
                        Coach.fork(before(), guess).worse().reach());
    }

    private Exercise hearing(Clue wanted) {
        if (isWasted()) {
            return wasted(Outcome.MISSED);
        }
        Exercise heard = played();
        return heard.ending(heard.round().clueFor(guess).orElseThrow() == wanted ? Outcome.SOLVED : Outcome.MISSED);
    }

    /** Lets the host answer, as in any round. */
    private Exercise played() {
        Round next = answered();
        return switch (next.status()) {
            case WON -> won(next);
            case LOST -> isCatch(next) && exercise.goal() == Goal.CATCH ? caught(next) : lost(next);
            case PLAYING -> isWasted() ? wasted(Outcome.GOING) : narrowed(next);
        };
    }

    private Exercise won(Round next) {
        int secret = exercise.value(guess);
        int taken = next.turns().size() - exercise.start().turns().size();
        if (next.lie().isPresent()) {
            Turn lie = next.turns().get(next.lie().getAsInt());
            return exercise.with(
                    next, Outcome.SOLVED, Kind.FOUND_THE_LIAR, secret, exercise.value(lie.guess()), lie.clue());
        }
        return switch (exercise.goal()) {
            case FIND_SURELY -> exercise.with(next, Outcome.SOLVED, Kind.FOUND_SURELY, secret);
            case RACE -> exercise.with(next, Outcome.SOLVED, Kind.RACE_WON, taken, guess + 1);
            case RIDDLE -> exercise.with(next, Outcome.SOLVED, Kind.RIDDLE_SOLVED, secret);
            default -> exercise.with(next, Outcome.SOLVED, Kind.FOUND, secret, taken);
        };
    }

    private Exercise lost(Round next) {
        if (exercise.goal() == Goal.TRY_LUCK) {
            return exercise.with(
                    next, Outcome.SOLVED, Kind.NO_SECRET, next.candidates().count());
        }
        int secret = exercise.value(next.answer());
        Review review = Coach.review(next);
        if (review.slip().isEmpty()
                || review.slip().getAsInt() < exercise.start().turns().size()) {
            return exercise.with(next, Outcome.MISSED, Kind.RAN_OUT, secret);
        }
        GradedGuess slip = review.guesses().get(review.slip().getAsInt());
        return exercise.with(
                next,
                Outcome.MISSED,
                Kind.RAN_OUT_AFTER_SLIP,
                secret,
                exercise.value(slip.turn().guess()),
                exercise.value(slip.advice().hint()));
    }

    private Exercise narrowed(Round next) {
        Candidates left = next.candidates();
        int gone = before().candidates().count() - left.count();
        if (isCatch(next)) {
            return caught(next);
        }
        if (next.candidates().mayStillLie()) {
            return exercise.with(next, Outcome.GOING, Kind.DOUBTING, left.openCount(), left.count() - left.openCount());
        }
        if (next.rules().host() == Host.TRICKY) {
            return below() == above()
                    ? exercise.with(next, Outcome.GOING, Kind.TIED, below())
                    : exercise.with(next, Outcome.GOING, Kind.DODGED, below(), above());
        }
        if (exercise.goal() == Goal.RACE) {
            return exercise.with(
                    next,
                    Outcome.GOING,
                    Kind.RACING,
                    left.count(),
                    next.rules().scale().size() - next.turns().size());
        }
        // Only where guesses are short, and only a guess well off the middle, since a wide range is halved by eye.
        return exercise.goal() == Goal.FIND && left.count() > 2 * gone
                ? exercise.with(next, Outcome.GOING, Kind.LOPSIDED, gone, left.count(), half())
                : exercise.with(next, Outcome.GOING, Kind.NARROWED, gone, left.count());
    }

    private Exercise caught(Round next) {
        return exercise.with(next, exercise.goal() == Goal.CATCH ? Outcome.SOLVED : Outcome.GOING, Kind.CAUGHT);
    }

    private Exercise wasted(Outcome outcome) {
        return exercise.with(answered(), outcome, Kind.WASTED, exercise.value(guess));
    }

    private Round answered() {
        return before().play(guess);
    }

    private boolean isCatch(Round next) {
        return before().candidates().mayStillLie() && !next.candidates().mayStillLie();
    }

    private boolean isWasted() {
        return before().candidates().standing(guess) == Candidates.Standing.OUT;
    }

    private int below() {
        return before().candidates().after(guess, Clue.TOO_HIGH).count();
    }

    private int above() {
        return before().candidates().after(guess, Clue.TOO_LOW).count();
    }

    private int half() {
        return before().candidates().count() / 2;
    }

    private Puzzle puzzle() {
        return new Puzzle(before());
    }

    private Round before() {
        return exercise.round();
    }
}
