package hunch.app.service.games;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.service.history.HistoryExecutor;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Decides what is kept of the rounds of one sitting, and keeps it for the player who began them.
 *
 * @param window whether unfinished games can wait
 */
record Recorder(HistoryExecutor executor, boolean window) {
    CompletableFuture<Void> save(List<Attempt> attempts) {
        List<Attempt> kept = attempts.stream().filter(this::isKept).toList();
        if (!kept.isEmpty()) {
            return executor.tell(history -> history.rounds().save(kept));
        }
        // The terminal cannot continue a challenge, but if quitting left no mark it would buy a second first attempt.
        Attempt latest = attempts.get(0);
        return latest.origin().isChallenge()
                ? executor.tell(history -> history.rounds().abandon(latest))
                : CompletableFuture.completedFuture(null);
    }

    // A retry is practice, and not worth coming back to.
    private boolean isKept(Attempt attempt) {
        return attempt.round().isOver() || attempt.task() != null || (window && attempt.origin() != Origin.RETRY);
    }
}
