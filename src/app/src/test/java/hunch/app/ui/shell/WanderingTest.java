package hunch.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.HistoryItem;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.home.WaitingViewModel;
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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wanders through every way of starting and leaving a round, in two windows at once. */
@Tag("slow")
class WanderingTest {
    @TempDir
    Path folder;

    private final Set<Setup> begun = new HashSet<>();
    private final Set<Setup> givenUp = new HashSet<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyGameBegunIsFinishedOrWaitsOrWasGivenUp(long seed) {
        var random = new SplittableRandom(seed);
        List<HeadlessApp> windows =
                List.of(new HeadlessApp(folder, "--seed", "" + seed), new HeadlessApp(folder, "--seed", "" + -seed));
        for (int step = 0; step < 150; step++) {
            HeadlessApp app = windows.get(random.nextInt(2));
            wander(app, random);
            guess(app, random);
        }

        var kept = new HashSet<Setup>(givenUp);
        waiting(windows.get(0)).forEach(attempt -> kept.add(attempt.round().setup()));
        for (HistoryItem entry : Fixtures.entries(folder)) {
            Round round = ((HistoryItem.OfRound) entry).attempt().round();
            assertThat(round.isOver() || givenUp.contains(round.setup()))
                    .as("%s was abandoned unasked", round)
                    .isTrue();
            kept.add(round.setup());
        }
        assertThat(begun).hasSizeGreaterThan(20).isSubsetOf(kept);
    }

    private void wander(HeadlessApp app, RandomGenerator random) {
        GuessGame game = GuessGame.values()[random.nextInt(2)];
        List<Attempt> waiting = waiting(app);
        Optional<Attempt> any =
                waiting.stream().skip(random.nextInt(waiting.size() + 1)).findFirst();
        switch (random.nextInt(9)) {
            case 0 -> app.go(new Route.Continue(game));
            case 1 -> app.go(new Route.NewRound(game.classic()));
            case 2 -> app.go(new Route.NewRound(Fixtures.numbers(1, 50, 6, Host.LIAR)));
            case 3 -> app.go(new Route.DailyRound(Fixtures.TODAY.minusDays(random.nextInt(4))));
            case 4 -> app.go(new Route.PlayCode(new Challenge.Single(Fixtures.secret(random.nextInt(1, 6)))));
            case 5 -> any.map(Route.Reopen::new).ifPresent(app::go);
            case 6 -> any.ifPresent(attempt -> giveUp(app, waiting.indexOf(attempt), attempt));
            case 7 -> app.router.back();
            default -> app.go(new Route.ChangeRules(game));
        }
        app.settle();
    }

    private void giveUp(HeadlessApp app, int row, Attempt attempt) {
        givenUp.add(attempt.round().setup());
        app.go(new Route.Waiting())
                .front(WaitingViewModel.class)
                .getRows()
                .get(row)
                .giveUp();
    }

    private void guess(HeadlessApp app, RandomGenerator random) {
        List<Route> backStack = app.router.backStack();
        if (backStack.get(backStack.size() - 1) instanceof Route.PlayRound play) {
            for (int left = random.nextInt(4);
                    left > 0 && !play.session().round().isOver();
                    left--) {
                play.session().guess(Fixtures.bestGuess(play.session().round()));
                begun.add(play.session().round().setup());
            }
        }
        app.settle();
    }

    private static List<Attempt> waiting(HeadlessApp app) {
        CompletableFuture<List<Attempt>> waiting = app.services.games().waiting();
        app.settle();
        return waiting.join();
    }
}
