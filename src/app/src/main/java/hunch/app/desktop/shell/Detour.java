package hunch.app.desktop.shell;

import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.play.RoundSession;
import java.util.concurrent.CompletableFuture;

/** A route that stands for another, which may be known only once the history has answered. */
record Detour(CompletableFuture<? extends Route> route) implements Destination {
    static Detour to(Route route) {
        return new Detour(CompletableFuture.completedFuture(route));
    }

    static Detour toRound(CompletableFuture<RoundSession> session) {
        return new Detour(session.thenApply(RoundRoute.Play::new));
    }
}
