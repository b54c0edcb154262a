package hunch.app.service.learn;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.List;

/** Builds the position that a task starts from. Everything is given as the numbers that the player sees. */
record StartingPosition(Host host, int from, int to, int secret, int seed, List<Integer> played) {
    static StartingPosition fair(int from, int to, int secret) {
        return new StartingPosition(Host.FAIR, from, to, secret, 0, List.of());
    }

    static StartingPosition tricky(int from, int to) {
        return new StartingPosition(Host.TRICKY, from, to, from, 0, List.of());
    }

    /** The Liar, with the answer that is false counted from 1. */
    static StartingPosition liar(int from, int to, int secret, int lie) {
        return new StartingPosition(Host.LIAR, from, to, secret, lie - 1, List.of());
    }

    StartingPosition after(Integer... guesses) {
        return new StartingPosition(host, from, to, secret, seed, List.of(guesses));
    }

    Round withGuessesLeft(int guesses) {
        var rules = new Rules(new Scale.Numbers(from, to), played.size() + guesses, host);
        return Round.replay(
                new Setup(rules, secret - from, seed),
                played.stream().map(guess -> guess - from).toList());
    }
}
