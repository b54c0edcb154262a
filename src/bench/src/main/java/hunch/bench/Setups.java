package hunch.bench;

import hunch.app.model.GuessGame;
import hunch.core.challenge.Assignment;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.List;

/** Rounds that the benchmarks share. */
final class Setups {
    static final Setup TWELVE = new Setup(GuessGame.NUMBER.classic(), 11, 0);
    static final Setup MILLION = new Setup(new Rules(new Scale.Numbers(1, 1_000_000), 20, Host.FAIR), 123_456, 0);
    static final Assignment HOMEWORK = new Assignment(GuessGame.NUMBER.classic(), 3, false, 1);

    private Setups() {}

    /** The round, played to its end by the hints. */
    static Round playedWell(Setup setup) {
        var guesses = new ArrayList<Integer>();
        Round round = Round.start(setup);
        while (!round.isOver()) {
            guesses.add(Coach.advise(round).hint());
            round = Round.replay(setup, guesses);
        }
        return round;
    }

    static List<Integer> bestGuesses(Setup setup) {
        return playedWell(setup).turns().stream().map(Turn::guess).toList();
    }
}
