package hunch.app.ui.shell;

import hunch.app.service.games.RoundSession;
import hunch.app.ui.route.Route;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Leads to another route, which may be known only after background work. */
record Redirect(CompletableFuture<? extends Route> route) implements Destination {
    static Redirect to(Route route) {
        return new Redirect(CompletableFuture.completedFuture(route));
    }

    static <T> Redirect to(CompletableFuture<T> answer, Function<T, Route> route) {
        return new Redirect(answer.thenApply(route));
    }

    static Redirect toRound(CompletableFuture<RoundSession> session) {
        return new Redirect(session.thenApply(Route.PlayRound::new));
    }
}
