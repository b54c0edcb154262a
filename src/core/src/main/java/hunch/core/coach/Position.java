package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a player knows before a guess: all that the coach may look at. */
record Position(Candidates left, int guesses, Host host) {
    Position(Round round) {
        this(round.candidates(), round.guessesLeft(), round.rules().host());
    }

    Prospect prospect() {
        return new Prospect(needed(left), guesses, chance(Halving.found(left.count(), guesses)));
    }

    /** The prospect with this guess chosen, before its answer is known. */
    Prospect prospectAfter(int guess) {
        Candidates above = left.after(guess, Clue.TOO_LOW);
        Candidates below = left.after(guess, Clue.TOO_HIGH);
        int found = (isOut(guess) ? 0 : 1)
                + Halving.found(above.count(), guesses - 1)
                + Halving.found(below.count(), guesses - 1);
        return new Prospect(1 + Math.max(needed(above), needed(below)), guesses, chance(found));
    }

    Grade grade(int guess) {
        if (isOut(guess)) {
            return Grade.WASTED;
        }
        if (host == Host.FAIR) {
            int margin = Math.min(guess - left.span().first(), left.span().last() - guess);
            if (margin >= Halving.bestMargin(left.count(), guesses)) {
                return Grade.BEST;
            }
            return margin >= Halving.safeMargin(left.count(), guesses) ? Grade.SOUND : Grade.RISKY;
        }
        Prospect before = prospect();
        Prospect after = prospectAfter(guess);
        if (guesses == 1 || after.needed() == before.needed()) {
            return Grade.BEST;
        }
        return before.isSure() && !after.isSure() ? Grade.RISKY : Grade.SOUND;
    }

    Advice advice() {
        // With true answers the middle is always among the best; doubted values pull the best away from it.
        int anchor = host != Host.LIAR
                ? left.count() / 2
                : IntStream.range(0, left.count())
                        .filter(index -> grade(left.get(index)) == Grade.BEST)
                        .findFirst()
                        .orElseThrow();
        Span best = indexesAround(anchor, grade -> grade == Grade.BEST);
        Span safe = indexesAround(anchor, Grade::isGood);
        return new Advice(prospect(), positions(best), positions(safe), left.get((best.first() + best.last()) / 2));
    }

    // Grades only get worse away from the best guesses, so each edge is found by halving.
    private Span indexesAround(int anchor, Predicate<Grade> wanted) {
        return new Span(edge(anchor, -1, wanted), edge(anchor, left.count(), wanted));
    }

    private int edge(int inside, int outside, Predicate<Grade> wanted) {
        if (Math.abs(outside - inside) == 1) {
            return inside;
        }
        int middle = (inside + outside) / 2;
        return wanted.test(grade(left.get(middle))) ? edge(middle, outside, wanted) : edge(inside, middle, wanted);
    }

    private Span positions(Span indexes) {
        return new Span(left.get(indexes.first()), left.get(indexes.last()));
    }

    private boolean isOut(int guess) {
        return left.standing(guess) == Candidates.Standing.OUT;
    }

    private Optional<Chance> chance(int found) {
        return host == Host.FAIR ? Optional.of(new Chance(found, left.count())) : Optional.empty();
    }

    private int needed(Candidates candidates) {
        if (host != Host.LIAR) {
            return Halving.needed(candidates.count());
        }
        int below = candidates.doubtedBelow();
        int open = candidates.openCount();
        return OneLie.needed(below, open, candidates.count() - below - open);
    }
}
