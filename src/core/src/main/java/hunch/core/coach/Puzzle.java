package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.List;
import java.util.random.RandomGenerator;

/** A round in play, in which the player is asked for a guess that keeps the win sure. */
public record Puzzle(Round round) {
    /** The hardest level. The easiest is 1. */
    public static final int LEVELS = PuzzleLevel.ALL.size();

    /** Throws {@link IllegalArgumentException} if the round is over. */
    public Puzzle {
        if (round.isOver()) {
            throw new IllegalArgumentException("The round is over");
        }
    }

    /**
     * Returns a position with no guess to spare, in which some of the possible values keep the win and most do not.
     *
     * @throws IndexOutOfBoundsException unless the level is from 1 to {@link #LEVELS}
     */
    public static Puzzle make(int level, RandomGenerator random) {
        return PuzzleLevel.ALL.get(level - 1).make(random);
    }

    /** Returns whether best play after this guess wins whatever the answers. */
    public boolean keepsWin(int guess) {
        return new Position(round).prospectAfter(guess).isSure();
    }

    /** Returns the possible values that keep the win, in rising order. */
    public List<Integer> solutions() {
        return round.candidates().positions().filter(this::keepsWin).boxed().toList();
    }

    /** Returns whether guessing the middle by weight from here on wins whatever the answers. */
    public boolean isWonByWeight() {
        Candidates left = round.candidates();
        return (left.mayStillLie() ? Weight.guessesNeeded(left) : Halving.needed(left.count())) <= round.guessesLeft();
    }

    /**
     * Returns the round after this guess and the hardest answer to it.
     *
     * @throws RefusedException if the value has been guessed already
     */
    public Round afterHardestAnswer(int guess) {
        if (round.rules().host() == Host.TRICKY) {
            // Tricky gives no other.
            return round.play(guess);
        }
        Fork.Branch worse = new Position(round).fork(guess).worse();
        return new ChosenAnswers(round.rules(), round.turns())
                .then(guess, worse.left().count() == 0 ? Clue.RIGHT : worse.clue())
                .round();
    }
}
