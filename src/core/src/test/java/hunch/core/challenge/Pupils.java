package hunch.core.challenge;

import hunch.core.Rounds;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Plays assignments for the tests. */
final class Pupils {
    static final Assignment CLASSIC = new Assignment(Rules.classic(Scale.Kind.NUMBER), 3, false, 4711);

    private Pupils() {}

    static HandIn halving(Assignment assignment, String name) {
        return play(assignment, name, setup -> {
            Round round = Round.start(setup);
            while (!round.isOver()) {
                round = Rounds.guess(
                        round, round.candidates().get(round.candidates().count() / 2));
            }
            return round;
        });
    }

    static HandIn atRandom(Assignment assignment, String name, long seed) {
        var random = new SplittableRandom(seed);
        return play(assignment, name, setup -> Rounds.playAtRandom(setup, random));
    }

    private static HandIn play(Assignment assignment, String name, Function<Setup, Round> habit) {
        var pupil = PlayerName.of(name);
        return new HandIn(
                assignment, pupil, assignment.setups(pupil).stream().map(habit).toList(), Set.of());
    }
}
