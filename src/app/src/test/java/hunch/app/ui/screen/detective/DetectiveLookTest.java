package hunch.app.ui.screen.detective;

import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.stats.StatsViewModel;
import hunch.core.challenge.Challenge;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.util.stream.IntStream;

class DetectiveLookTest extends LookTestBase {
    @Override
    protected void visit() {
        look("detective-choice", new Route.ChooseDetective());
        aLongCase();
        aLongRound();
        go(new Route.Stats(new StatsPosition()));
        look("detective-stats", () -> model(StatsViewModel.class).getTabs().setValue(StatsPosition.Tab.DETECTIVE));
    }

    private void aLongCase() {
        // Ten tickets, and a first step on three of them.
        var setup = new CaseSetup(CaseLevel.SEVEN, 68);
        look("case", new Route.PlayCode(new Challenge.Detective(setup)));
        DetectiveViewModel game = model(DetectiveViewModel.class);
        fx(game::hint);
        settle();
        look("case-hint", game::hint);
        look("case-clash", () -> {
            IntStream.of(1, 2, 2, 3, 3, 4, 5).forEach(ball -> game.getBoard().press(ball, false));
            IntStream.of(7, 9, 9, 10, 11).forEach(ball -> game.getBoard().press(ball, true));
        });
        look("case-result", () -> {
            game.getBoard().resetMarks(DetectiveGame.start(setup).trueMarks());
            game.handIn();
        });
        look("case-review", () -> model(DetectiveResultViewModel.class).review());
    }

    private void aLongRound() {
        var setup = new RoundSetup(TicketRules.of(DrawSize.FIVE_OF_20), Balls.of(3, 8, 12, 17, 20), 0);
        look("tickets", new Route.PlayCode(new Challenge.Detective(setup)));
        DetectiveViewModel game = model(DetectiveViewModel.class);
        look("tickets-last", () -> {
            IntStream.rangeClosed(1, 14).forEach(first -> handIn(game, first));
            game.getEntry().setText("3 8");
        });
        look("tickets-lost", () -> handIn(game, 15));
        look("tickets-review", () -> model(DetectiveResultViewModel.class).review());
    }

    private static void handIn(DetectiveViewModel game, int first) {
        game.getEntry()
                .setText(Balls.of(IntStream.range(first, first + 5).toArray()).toString());
        game.handIn();
    }
}
