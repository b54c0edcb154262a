package hunch.app.ui.board;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A round's answers and what follows from them, without its secret, so that a board cannot give that away.
 *
 * @param left what the turns leave possible, which is nothing if they cannot all hold
 */
public record KnownAnswers(Rules rules, List<Turn> turns, Candidates left) {
    public static KnownAnswers of(Round round) {
        return new KnownAnswers(round.rules(), round.turns(), round.candidates());
    }

    public static KnownAnswers of(Rules rules, List<Turn> turns) {
        Candidates left =
                Round.start(new Setup(rules, rules.scale().secrets().get(0), 0)).candidates();
        for (Turn turn : turns) {
            left = left.after(turn.guess(), turn.clue());
        }
        return new KnownAnswers(rules, List.copyOf(turns), left);
    }

    /** As they stood after so many turns. */
    public KnownAnswers first(int count) {
        return of(rules, turns.subList(0, count));
    }

    /** Without the guess that won, if one has. */
    KnownAnswers beforeWin() {
        return isFound() ? first(turns.size() - 1) : this;
    }

    public Optional<Turn> last() {
        return turns.isEmpty() ? Optional.empty() : Optional.of(turns.get(turns.size() - 1));
    }

    public boolean isFound() {
        return last().filter(turn -> turn.clue() == Clue.RIGHT).isPresent();
    }

    public int guessesLeft() {
        return rules.guesses() - turns.size();
    }

    /** Whether no value fits every answer, so that one of them was false. */
    public boolean holdALie() {
        return left.openCount() == 0;
    }

    /** Whether it was the last answer that showed this. */
    public boolean justCaught() {
        return holdALie() && !first(turns.size() - 1).holdALie();
    }

    /**
     * The highest "too low" and the lowest "too high", once nothing lies between them. There is only one where an
     * answer points off the end of the scale.
     */
    public List<Turn> clash() {
        if (!holdALie()) {
            return List.of();
        }
        Comparator<Turn> byGuess = Comparator.comparingInt(Turn::guess);
        return Stream.of(
                        saying(Clue.TOO_LOW).max(byGuess), saying(Clue.TOO_HIGH).min(byGuess))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The answer that is false whichever of the values left is the secret, if one is. */
    public Optional<Turn> provenLie() {
        if (rules.host() != Host.LIAR || left.count() == 0) {
            return Optional.empty();
        }
        return lieIf(left.span().first()).filter(lie -> isFalse(lie, left.span().last()));
    }

    Optional<Turn> lieIf(int secret) {
        return turns.stream().filter(turn -> isFalse(turn, secret)).findFirst();
    }

    private Stream<Turn> saying(Clue clue) {
        return turns.stream().filter(turn -> turn.clue() == clue);
    }

    private static boolean isFalse(Turn turn, int secret) {
        return switch (turn.clue()) {
            case TOO_LOW -> secret < turn.guess();
            case TOO_HIGH -> secret > turn.guess();
            case RIGHT -> false;
        };
    }
}
