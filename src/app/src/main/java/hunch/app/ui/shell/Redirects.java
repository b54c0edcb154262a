package hunch.app.ui.shell;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.UnreadableException;
import hunch.app.service.AppServices;
import hunch.app.service.lists.ListFile;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Challenge;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Works out the routes that have no page of their own, most of them from the player's history. */
record Redirects(ViewContext context, AppServices services, Threads threads) {
    Redirect openDaily(Route.OpenDaily route) {
        if (route.kind() == DailyKind.DETECTIVE) {
            return Redirect.to(services.detective().firstDaily(route.day()), Route.PlayDetective::new);
        }
        return reopenOr(
                services.games().finishedDaily(route.kind(), route.day()), new Route.Daily(route.kind(), route.day()));
    }

    Redirect daily(Route.Daily route) {
        return switch (route.kind()) {
            case LIAR -> Redirect.to(new Route.LiarIntro(new Route.DailyRound(route.day())));
            case WORD -> Redirect.toRound(services.games().dailyWord(route.day()));
            case DETECTIVE -> Redirect.to(services.detective().daily(route.day()), Route.PlayDetective::new);
        };
    }

    Redirect playCode(Route.PlayCode route) {
        if (route.challenge() instanceof Challenge.Detective detective) {
            return Redirect.to(services.detective().code(detective.setup()), Route.PlayDetective::new);
        }
        return route.challenge() instanceof Assignment assignment
                ? Redirect.to(new Route.BeginAssignment(assignment))
                : Redirect.toRound(services.games().code(((Challenge.Single) route.challenge()).setup()));
    }

    Redirect continueGame(Route.Continue route) {
        return reopenOr(services.games().latestWaiting(route.game()), new Route.NewGame(route.game()));
    }

    /** A list that cannot be read leads Home, with the reason. */
    Redirect newRound(Route.NewRound route) {
        CompletableFuture<Route> round =
                services.newRounds().start(route.rules(), threads.ui()).thenApply(Route.PlayRound::new);
        return new Redirect(round.exceptionallyCompose(failure ->
                CompletableFuture.supplyAsync(() -> homeWithNotice(TextFileException.causing(failure)), threads.ui())));
    }

    Redirect openList(Route.OpenList route) {
        return Redirect.to(
                CompletableFuture.supplyAsync(() -> ListFile.gameOf(route.file()), threads.worker()),
                game -> new Route.ChangeList(game, route.file()));
    }

    // A history that cannot be read must not stand between the player and the game.
    Redirect liarIntro(Route.LiarIntro route) {
        return Redirect.to(
                services.progress().knowsTheLiar(services.records()).exceptionally(UnreadableException.orElse(true)),
                knows -> knows ? route.then() : new Route.MeetTheLiar(route.then()));
    }

    private static Redirect reopenOr(CompletableFuture<Optional<Attempt>> stored, Route otherwise) {
        return Redirect.to(stored, found -> found.<Route>map(Route.Reopen::new).orElse(otherwise));
    }

    private Route homeWithNotice(TextFileException problem) {
        context.navigator().notice(context.messages().problems().of(problem));
        return new Route.Home();
    }
}
