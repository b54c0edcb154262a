package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers that were chosen, by a player or by the solver, and not given by a host with a secret. */
record ChosenAnswers(Rules rules, List<Turn> turns) {
    // Later than the last turn of any round.
    private static final int NO_LIE = Rules.MAX_GUESSES;

    ChosenAnswers then(int guess, Clue clue) {
        return new ChosenAnswers(
                rules,
                Stream.concat(turns.stream(), Stream.of(new Turn(guess, clue))).toList());
    }

    Candidates left() {
        Candidates left = Position.opening(rules).left();
        for (Turn turn : turns) {
            left = left.after(turn.guess(), turn.clue());
        }
        return left;
    }

    boolean arePossible() {
        return left().count() > 0;
    }

    /** A real round with just these answers: it is given a secret that fits, and the lie which that secret needs. */
    Round round() {
        int secret = left().get(0);
        int lie = IntStream.range(0, turns.size())
                .filter(turn -> speaksAgainst(turns.get(turn), secret))
                .findFirst()
                .orElse(NO_LIE);
        return Round.replay(
                new Setup(rules, secret, lie), turns.stream().map(Turn::guess).toList());
    }

    private static boolean speaksAgainst(Turn turn, int secret) {
        return Integer.compare(secret, turn.guess()) == (turn.clue() == Clue.TOO_LOW ? -1 : 1);
    }
}
