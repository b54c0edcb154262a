package hunch.app.ui.shell;

import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.ui.control.Fxml;
import hunch.app.ui.route.Route;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;

/**
 * Plays a round behind the scenes while Home is idle. JavaFX is slow to load, style and lay out each kind of control
 * for the first time, and the player's first round and first win would otherwise pay for that.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** A page at a time, so that a click may come between. Once the player has gone on, it stops. */
    public static void begin(Shell shell, Scene real, Executor ui) {
        Games games = shell.services().games();
        var setup = new Setup(GuessGame.NUMBER.classic(), 0, 0);
        RoundSession won = games.practice(Round.replay(setup, List.of(9, 0)));
        next(
                shell,
                real,
                ui,
                List.<Route>of(
                                new Route.PlayRound(games.practice(won.round().before(1))),
                                new Route.RoundResult(won),
                                new Route.Review(won, ""))
                        .iterator());
    }

    private static void next(Shell shell, Scene real, Executor ui, Iterator<Route> routes) {
        if (routes.hasNext() && shell.router().backStack().equals(List.of(new Route.Home()))) {
            var page = (Page) shell.pages().open(routes.next());
            var root = new StackPane(Fxml.load(
                    page.view(), page.model(), shell.messages().getValue().bundle()));
            root.setStyle(real.getRoot().getStyle());
            root.getStyleClass().setAll(real.getRoot().getStyleClass());
            var unseen = new Scene(root, real.getWidth(), real.getHeight());
            unseen.getStylesheets().setAll(real.getStylesheets());
            unseen.snapshot(null);
            page.model().close();
            ui.execute(() -> next(shell, real, ui, routes));
        }
    }
}
