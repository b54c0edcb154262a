package hunch.app.desktop.shell;

import hunch.app.desktop.controls.Fxml;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.app.play.RoundSession;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.util.Iterator;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;

/**
 * Plays a round behind the scenes while Home is idle. JavaFX is slow to load, style and lay out each kind of control
 * for the first time, and the player's first round and first win would otherwise pay for that.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** A page at a time, so that a click may come between. Once the player has gone on, it stops. */
    public static void begin(Shell shell, Scene real) {
        Games games = shell.play().games();
        var setup = new Setup(GuessGame.NUMBER.classic(), 0, 0);
        RoundSession won = games.practice(Round.replay(setup, List.of(9, 0)));
        next(
                shell,
                real,
                List.<Route>of(
                                new RoundRoute.Play(games.practice(won.round().before(1))),
                                new RoundRoute.Result(won, () -> {}),
                                new CoachRoute.Review(won))
                        .iterator());
    }

    private static void next(Shell shell, Scene real, Iterator<Route> routes) {
        if (routes.hasNext() && shell.router().trail().equals(List.of(new FrontRoute.Home()))) {
            var page = (Page) routes.next().open(shell.wiring());
            var root = new StackPane(Fxml.load(
                    page.name(), page.model(), shell.words().getValue().bundle()));
            root.setStyle(real.getRoot().getStyle());
            root.getStyleClass().setAll(real.getRoot().getStyleClass());
            var unseen = new Scene(root, real.getWidth(), real.getHeight());
            unseen.getStylesheets().setAll(real.getStylesheets());
            unseen.snapshot(null);
            page.model().close();
            Platform.runLater(() -> next(shell, real, routes));
        }
    }
}
