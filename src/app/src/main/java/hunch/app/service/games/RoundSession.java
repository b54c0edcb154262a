package hunch.app.service.games;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Round;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One round being played: takes guesses and saves what must not be lost. */
public final class RoundSession {
    /** Stores attempts, and gives the origin that the first of them has in the history. */
    interface Saver {
        CompletableFuture<Origin> save(List<Attempt> attempts);
    }

    private final Games games;
    private final Saver saver;
    private final boolean reopened;
    private Attempt attempt;
    private volatile boolean overtaken;
    private @Nullable RoundSession next;
    private CompletableFuture<Void> saved = CompletableFuture.completedFuture(null);

    RoundSession(Games games, Saver saver, Attempt attempt, @Nullable RoundSession next) {
        this.games = games;
        this.saver = saver;
        this.attempt = attempt;
        this.next = next;
        reopened = attempt.round().isOver();
    }

    /** Once it is {@link #saved}, it is a replay if another copy of Hunch has made the first attempt meanwhile. */
    public Attempt attempt() {
        return overtaken ? attempt.replayed() : attempt;
    }

    /** Whether the round was already over when it was opened. */
    public boolean isReopened() {
        return reopened;
    }

    public Round round() {
        return attempt.round();
    }

    public GuessResult guess(String typed) {
        return apply(round().guess(typed));
    }

    public GuessResult guess(int position) {
        return apply(round().guess(position));
    }

    private GuessResult apply(GuessResult result) {
        if (result instanceof GuessResult.Accepted accepted) {
            attempt = attempt.with(accepted.round());
            if (round().isOver() && attempt.series() != null) {
                next = games.nextInMatch(attempt, attempt.series())
                        .map(game -> new RoundSession(games, saver, game, null))
                        .orElse(null);
            }
            save();
            if (attempt.series() != null && round().turns().size() == 1) {
                games.useUpLetter(round().setup());
            }
        }
        return result;
    }

    /** Whether anything may do the halving for the player. A daily allows nothing, and a teacher may not. */
    public boolean allowsHelp() {
        return attempt.day() == null
                && (attempt.assigned() == null || attempt.assigned().help());
    }

    public void markHinted() {
        if (!attempt.hinted()) {
            attempt = attempt.withHint();
            save();
        }
    }

    /** The latest save. Await it after each guess and hint, or its failure goes unseen. Show a result only after it. */
    public CompletableFuture<Void> saved() {
        return saved;
    }

    /** The next game of the match, once this round is over. A retry leads back to the match that it came from. */
    public Optional<RoundSession> next() {
        return Optional.ofNullable(next);
    }

    Saver saver() {
        return saver;
    }

    // A match's next game is saved with this result, so that no crash can come between them.
    private void save() {
        boolean matchGoesOn = next != null && attempt.series() != null;
        CompletableFuture<Void> latest = saver.save(
                        matchGoesOn ? List.of(attempt, Objects.requireNonNull(next).attempt) : List.of(attempt))
                .thenAccept(stored -> overtaken = stored == Origin.REPLAY);
        // An earlier save's failure is not dropped with its future.
        saved = CompletableFuture.allOf(saved, latest);
    }
}
