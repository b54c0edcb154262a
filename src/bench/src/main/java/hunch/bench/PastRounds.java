package hunch.bench;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.core.coach.Coach;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Adds rounds to a history: every game and opponent, by a player who guesses well half the time. */
public final class PastRounds {
    private PastRounds() {}

    public static void main(String[] args) {
        add(Path.of(args[0]), Integer.parseInt(args[1]));
    }

    static void add(Path folder, int count) {
        var random = new SplittableRandom(count);
        List<Rules> games = Stream.of(GuessGame.values())
                .flatMap(game -> game.hosts().stream()
                        .map(host -> Coach.justEnough(game.classic().scale(), host)))
                .toList();
        var rounds = new ArrayList<Attempt>();
        while (rounds.size() < count) {
            Rules rules = games.get(random.nextInt(games.size()));
            Round round = Round.start(Setup.random(rules, random));
            while (!round.isOver()) {
                int guess = random.nextBoolean()
                        ? Coach.advise(round).hint()
                        : random.nextInt(rules.scale().size());
                if (round.guess(guess) instanceof GuessResult.Accepted accepted) {
                    round = accepted.round();
                }
            }
            rounds.add(Attempt.of(round, Origin.FRESH));
        }
        new History(
                        new DataFolder(folder, problem -> {
                            throw new IllegalStateException(problem.toString());
                        }),
                        Clock.systemUTC())
                .rounds()
                .save(rounds);
    }
}
