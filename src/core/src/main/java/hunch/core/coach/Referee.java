package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.Optional;

/**
 * Checks the answers of a player who keeps the secret in their head. Under the Liar's rules one answer may be false.
 * Until it is found, the secret of a refereed round is only one that fits, and must not be shown.
 */
public final class Referee {
    private Referee() {}

    public static Round start(Rules rules) {
        return new ChosenAnswers(rules, List.of()).round();
    }

    /**
     * Returns the round after this answer, or nothing if no secret could fit it.
     *
     * @throws RefusedException for a repeated guess, or if the round is over
     */
    public static Optional<Round> answer(Round round, int guess, Clue clue) {
        if (clue == Clue.RIGHT && round.candidates().standing(guess) == Candidates.Standing.OUT) {
            return Optional.empty();
        }
        return Optional.of(new ChosenAnswers(round.rules(), round.turns()).then(guess, clue))
                .filter(ChosenAnswers::arePossible)
                .map(ChosenAnswers::round);
    }
}
