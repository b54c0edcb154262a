package hunch.app.service.detective;

import hunch.app.model.DetectiveStart;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveHint;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** One game of Detective being played. Each move returns a future that completes when it is saved; show a result after that. */
public final class DetectiveSession {
    private final DetectiveStart start;
    private final Function<DetectiveGame, CompletableFuture<Void>> saver;
    private DetectiveGame game;

    DetectiveSession(DetectiveStart start, DetectiveGame game, Function<DetectiveGame, CompletableFuture<Void>> saver) {
        this.start = start;
        this.game = game;
        this.saver = saver;
    }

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
        return saver.apply(next);
    }
}
