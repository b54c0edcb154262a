package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a player knows before a guess: all that the coach may look at.
 *
 * @param byEye whether the middle can only be estimated, as in a dictionary
 */
record Position(Candidates left, int guesses, Host host, boolean byEye) {
    Position(Round round) {
        this(
                round.candidates(),
                round.guessesLeft(),
                round.rules().host(),
                round.rules().scale().kind() == Scale.Kind.WORD);
    }

    /** Before the first guess, which is the same whatever the secret. */
    static Position opening(Rules rules) {
        return new Position(Round.start(new Setup(rules, rules.scale().secrets().get(0), 0)));
    }

    Prospect prospect() {
        return new Prospect(needed(left), guesses, chance(Halving.found(left.count(), guesses)));
    }

    /** The prospect with this guess chosen, before its answer is known. */
    Prospect prospectAfter(int guess) {
        return new Prospect(1 + fork(guess).worse().needed(), guesses, chance(foundAfter(guess)));
    }

    Fork fork(int guess) {
        return new Fork(branch(guess, Clue.TOO_HIGH), branch(guess, Clue.TOO_LOW));
    }

    Grade grade(int guess) {
        if (isOut(guess)) {
            return Grade.WASTED;
        }
        if (left.mayStillLie()) {
            OneLie counts = OneLie.of(left);
            int worstCase = counts.neededGuessing(left.countBelow(guess));
            if (guesses == 1 || worstCase == counts.needed()) {
                return Grade.BEST;
            }
            return worstCase <= guesses ? Grade.SOUND : Grade.RISKY;
        }
        if (foundAfter(guess) < Halving.found(left.count(), guesses)) {
            return Grade.RISKY;
        }
        // A word that is no secret and has them all on one side learns nothing, however few are left.
        boolean learns = left.countBelow(guess) < left.count() && left.countBelow(guess + 1) > 0;
        return learns && margin(guess) >= bestMargin() ? Grade.BEST : Grade.SOUND;
    }

    /** How far a guess got from the edge towards the best ones. Absent where no guess was better than another. */
    Optional<GuessSkill> skill(int guess) {
        if (isOut(guess)) {
            return Optional.of(new GuessSkill(0, 1));
        }
        if (!left.mayStillLie()) {
            return bestMargin() == 0 ? Optional.empty() : Optional.of(GuessSkill.upTo(margin(guess), bestMargin()));
        }
        Span best = bestIndexes();
        if (best.size() == left.count()) {
            return Optional.empty();
        }
        int index = left.countBelow(guess);
        int last = left.count() - 1;
        if (best.contains(index)) {
            return Optional.of(new GuessSkill(1, 1));
        }
        return Optional.of(
                index < best.first()
                        ? new GuessSkill(index, best.first())
                        : new GuessSkill(last - index, last - best.last()));
    }

    /** The guesses that this answer saved against the average answer, with true answers and best play from here. */
    double luck(int guess, Clue clue) {
        Fork fork = fork(guess);
        double average = (double) (toFinish(fork.tooHigh()) + toFinish(fork.tooLow())) / left.count();
        if (clue == Clue.RIGHT) {
            return average;
        }
        Fork.Branch given = fork.after(clue);
        return average - (double) toFinish(given) / given.left().count();
    }

    Advice advice() {
        Span best = bestIndexes();
        return new Advice(prospect(), positions(best), left.get((best.first() + best.last()) / 2));
    }

    // Grades only get worse away from the best guesses, so each edge is found by halving.
    private Span bestIndexes() {
        // With true answers the middle is always among the best; doubted values pull the best away from it.
        int anchor = !left.mayStillLie()
                ? left.count() / 2
                : IntStream.range(0, left.count())
                        .filter(index -> grade(left.get(index)) == Grade.BEST)
                        .findFirst()
                        .orElseThrow();
        IntPredicate wanted = index -> grade(left.get(index)) == Grade.BEST;
        return new Span(edge(anchor, -1, wanted), edge(anchor, left.count(), wanted));
    }

    private static int edge(int inside, int outside, IntPredicate wanted) {
        if (Math.abs(outside - inside) == 1) {
            return inside;
        }
        int middle = (inside + outside) / 2;
        return wanted.test(middle) ? edge(middle, outside, wanted) : edge(inside, middle, wanted);
    }

    private Span positions(Span indexes) {
        return new Span(left.get(indexes.first()), left.get(indexes.last()));
    }

    private boolean isOut(int guess) {
        return left.standing(guess) == Candidates.Standing.OUT;
    }

    /** The candidates on the smaller side of a guess. */
    private int margin(int guess) {
        return Math.min(left.countBelow(guess), left.count() - left.countBelow(guess + 1));
    }

    private int bestMargin() {
        int exact = Halving.bestMargin(left.count(), guesses);
        return byEye && exact > 0 ? Halving.marginByEye(left.count()) : exact;
    }

    private int foundAfter(int guess) {
        int below = left.countBelow(guess);
        int upTo = left.countBelow(guess + 1);
        return upTo - below + Halving.found(below, guesses - 1) + Halving.found(left.count() - upTo, guesses - 1);
    }

    private Fork.Branch branch(int guess, Clue clue) {
        Candidates rest = left.after(guess, clue);
        return new Fork.Branch(clue, rest, needed(rest), guesses - 1);
    }

    private static long toFinish(Fork.Branch branch) {
        return Halving.totalGuesses(branch.left().count(), branch.guesses());
    }

    private Optional<Chance> chance(int found) {
        return host == Host.FAIR ? Optional.of(new Chance(found, left.count())) : Optional.empty();
    }

    private int needed(Candidates candidates) {
        return host == Host.LIAR ? OneLie.of(candidates).needed() : Halving.needed(candidates.count());
    }
}
