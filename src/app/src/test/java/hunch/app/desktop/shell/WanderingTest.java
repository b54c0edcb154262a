package hunch.app.desktop.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.home.WaitingViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.Attempt;
import hunch.app.model.Entry;
import hunch.app.model.GuessGame;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wanders through every way of starting and leaving a round, in two windows at once. */
class WanderingTest {
    @TempDir
    Path folder;

    private final Set<Setup> begun = new HashSet<>();
    private final Set<Setup> givenUp = new HashSet<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyGameBegunIsFinishedOrWaitsOrWasGivenUp(long seed) {
        var random = new SplittableRandom(seed);
        List<Desk> windows = List.of(new Desk(folder, "--seed", "" + seed), new Desk(folder, "--seed", "" + -seed));
        for (int step = 0; step < 150; step++) {
            Desk desk = windows.get(random.nextInt(2));
            wander(desk, random);
            guess(desk, random);
        }

        var kept = new HashSet<Setup>(givenUp);
        waiting(windows.get(0)).forEach(attempt -> kept.add(attempt.round().setup()));
        for (Entry entry : Fixtures.entries(folder)) {
            Round round = ((Entry.OfRound) entry).attempt().round();
            assertThat(round.isOver() || givenUp.contains(round.setup()))
                    .as("%s was abandoned unasked", round)
                    .isTrue();
            kept.add(round.setup());
        }
        assertThat(begun).hasSizeGreaterThan(20).isSubsetOf(kept);
    }

    private void wander(Desk desk, RandomGenerator random) {
        GuessGame game = GuessGame.values()[random.nextInt(2)];
        List<Attempt> waiting = waiting(desk);
        Optional<Attempt> any =
                waiting.stream().skip(random.nextInt(waiting.size() + 1)).findFirst();
        switch (random.nextInt(9)) {
            case 0 -> desk.go(new FrontRoute.Continue(game));
            case 1 -> desk.go(new RulesRoute.Start(game.classic()));
            case 2 -> desk.go(new RulesRoute.Start(Fixtures.numbers(1, 50, 6, Host.LIAR)));
            case 3 -> desk.go(new FrontRoute.DailyRound(Fixtures.TODAY.minusDays(random.nextInt(4))));
            case 4 -> desk.go(new FrontRoute.Coded(new Challenge.Single(Fixtures.secret(random.nextInt(1, 6)))));
            case 5 -> any.map(FrontRoute.Reopen::new).ifPresent(desk::go);
            case 6 -> any.ifPresent(attempt -> giveUp(desk, waiting.indexOf(attempt), attempt));
            case 7 -> desk.router.back();
            default -> desk.go(new RulesRoute.Change(game));
        }
        desk.settle();
    }

    private void giveUp(Desk desk, int row, Attempt attempt) {
        givenUp.add(attempt.round().setup());
        desk.go(new FrontRoute.Waiting())
                .front(WaitingViewModel.class)
                .getRows()
                .get(row)
                .giveUp();
    }

    private void guess(Desk desk, RandomGenerator random) {
        List<Route> trail = desk.router.trail();
        if (trail.get(trail.size() - 1) instanceof RoundRoute.Play play) {
            for (int left = random.nextInt(4);
                    left > 0 && !play.session().round().isOver();
                    left--) {
                play.session().guess(Fixtures.bestGuess(play.session().round()));
                begun.add(play.session().round().setup());
            }
        }
        desk.settle();
    }

    private static List<Attempt> waiting(Desk desk) {
        CompletableFuture<List<Attempt>> waiting = desk.play.games().waiting();
        desk.settle();
        return waiting.join();
    }
}
