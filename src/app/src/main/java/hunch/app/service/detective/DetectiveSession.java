package hunch.app.service.detective;

import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveHint;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** One game of Detective being played. Each move returns a future that completes when it is saved; show a result after that. */
public final class DetectiveSession {
    private final Function<DetectiveGame, CompletableFuture<Origin>> saver;
    private volatile DetectiveStart start;
    private DetectiveGame game;

    DetectiveSession(
            DetectiveStart start, DetectiveGame game, Function<DetectiveGame, CompletableFuture<Origin>> saver) {
        this.start = start;
        this.game = game;
        this.saver = saver;
    }

    /** Once a move is saved, it is a replay if another copy of Hunch has made the first attempt meanwhile. */
    public DetectiveStart start() {
        return start;
    }

    public DetectiveGame game() {
        return game;
    }

    /** Throws {@link RefusedException} for a ticket that was handed in before. */
    public CompletableFuture<Void> play(Balls ticket) {
        return moveTo(game.play(ticket));
    }

    public CompletableFuture<Void> mark(BallMarks marks) {
        return moveTo(game.withMarks(marks));
    }

    public CompletableFuture<Void> take(DetectiveHint hint) {
        return moveTo(game.taking(hint));
    }

    public CompletableFuture<Void> giveUp() {
        return moveTo(game.giveUp());
    }

    private CompletableFuture<Void> moveTo(DetectiveGame next) {
        game = next;
        DetectiveStart begun = start;
        return saver.apply(next)
                .thenAccept(stored -> start = new DetectiveStart(begun.token(), begun.setup(), stored, begun.day()));
    }
}
