package hunch.app.desktop.round;

import hunch.app.desktop.route.RoundRoute;
import hunch.app.model.Attempt;
import hunch.app.play.RoundSession;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Plays rounds through their view-models, as the screen would. */
final class Table {
    final Desk desk;

    Table(Path folder, String... args) {
        desk = new Desk(folder, args);
    }

    Table(Path folder, Setup setup) {
        this(folder, "code", ChallengeCode.of(setup));
    }

    /** Goes to a round once the history has answered. */
    Table play(CompletableFuture<RoundSession> session) {
        desk.settle();
        desk.go(new RoundRoute.Play(session.join()));
        return this;
    }

    RoundViewModel round() {
        return desk.screen(RoundViewModel.class);
    }

    RoundViewModel guess(String guesses) {
        for (String guess : guesses.split(" ", -1)) {
            round().getEntry().setText(guess);
            round().guess();
        }
        return round();
    }

    ResultViewModel finish(String guesses) {
        guess(guesses).showResult();
        return desk.front(ResultViewModel.class);
    }

    ResultViewModel win() {
        while (!desk.session().round().isOver()) {
            guess(Fixtures.bestGuess(desk.session().round()));
        }
        round().showResult();
        return desk.front(ResultViewModel.class);
    }

    String note() {
        return round().getEntry().getLine().getText();
    }

    List<Attempt> waiting() {
        CompletableFuture<List<Attempt>> waiting = desk.play.games().waiting();
        desk.settle();
        return waiting.join();
    }
}
