package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what was wrong with a guess. */
record MistakeFinder(Round round) {
    Optional<Mistake> at(int turn) {
        Position position = before(turn);
        Grade grade = position.grade(guess(turn));
        if (grade == Grade.WASTED) {
            return Optional.of(Mistake.IGNORING_ANSWERS);
        }
        // A Sound guess is a mistake only when it is nearer the edge than the best ones.
        if (position.skill(guess(turn)).map(GuessSkill::missing).orElse(0.0) <= (grade.isGood() ? 0.5 : 0)) {
            return Optional.empty();
        }
        // The method that Learn teaches is sometimes not enough, and following it is no mistake.
        if (position.left().mayStillLie() && Weight.middles(position.left()).contains(guess(turn))) {
            return Optional.empty();
        }
        if (IntStream.rangeClosed(turn - 1, turn + 1)
                .anyMatch(first -> skipsNothing(first) && skipsNothing(first + 1))) {
            return Optional.of(Mistake.COUNTING);
        }
        return Optional.of(position.left().mayStillLie() ? againstTheLiar(position, guess(turn)) : Mistake.OFF_CENTRE);
    }

    private static Mistake againstTheLiar(Position position, int guess) {
        Candidates left = position.left();
        if (left.standing(guess) == Candidates.Standing.DOUBTED) {
            return left.standing(position.advice().hint()) == Candidates.Standing.OPEN
                    ? Mistake.CHASING_DOUBTED
                    : Mistake.OFF_CENTRE;
        }
        int open = left.openCount();
        int openBelow = left.countBelow(guess) - left.doubtedBelow();
        boolean halvesTheOpen = Math.min(openBelow, open - 1 - openBelow) >= open / 3;
        return halvesTheOpen && open < left.count() ? Mistake.FORGETTING_DOUBTED : Mistake.OFF_CENTRE;
    }

    /** Whether a guess passed over no possible value on its way from the guess before. */
    private boolean skipsNothing(int turn) {
        if (turn < 1 || turn >= round.turns().size()) {
            return false;
        }
        Candidates left = round.before(turn).candidates();
        int lower = Math.min(guess(turn - 1), guess(turn));
        int higher = Math.max(guess(turn - 1), guess(turn));
        return left.countBelow(higher) == left.countBelow(lower + 1);
    }

    private Position before(int turn) {
        return new Position(round.before(turn));
    }

    private int guess(int turn) {
        return round.turns().get(turn).guess();
    }
}
