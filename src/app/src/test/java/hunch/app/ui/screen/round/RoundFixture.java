package hunch.app.ui.screen.round;

import hunch.app.model.Attempt;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Plays rounds through their view-models, as the screen would. */
final class RoundFixture {
    final HeadlessApp app;

    RoundFixture(Path folder, String... args) {
        app = new HeadlessApp(folder, args);
    }

    RoundFixture(Path folder, Setup setup) {
        this(folder, "code", new Challenge.Single(setup).code());
    }

    /** Goes to a round once the history has answered. */
    RoundFixture play(CompletableFuture<RoundSession> session) {
        app.settle();
        app.go(new Route.PlayRound(session.join()));
        return this;
    }

    RoundViewModel round() {
        return app.screen(RoundViewModel.class);
    }

    RoundViewModel guess(String guesses) {
        for (String guess : guesses.split(" ", -1)) {
            round().getEntry().setText(guess);
            round().guess();
        }
        return round();
    }

    RoundResultViewModel finish(String guesses) {
        guess(guesses).showResult();
        return app.front(RoundResultViewModel.class);
    }

    RoundResultViewModel win() {
        while (!app.session().round().isOver()) {
            guess(Fixtures.bestGuess(app.session().round()));
        }
        round().showResult();
        return app.front(RoundResultViewModel.class);
    }

    String note() {
        return round().getEntry().getLine().getText();
    }

    List<Attempt> waiting() {
        CompletableFuture<List<Attempt>> waiting = app.services.games().waiting();
        app.settle();
        return waiting.join();
    }
}
