package hunch.app.service.school;

import hunch.app.model.Attempt;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.history.Shelf;
import hunch.app.service.players.Players;
import hunch.app.store.History;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Assignments as pupils do them on this machine. A read that cannot be made fails with {@link UnreadableException}. */
public final class Homework {
    // On each player's shelf, by code: the name that they began under, which a later renaming must not change.
    private static final String BEGUN = "pupil/";

    private final HistoryExecutor executor;
    private final Players players;
    private final Games games;
    private final Shelf shelf;

    public Homework(HistoryExecutor executor, Players players, Games games, Shelf shelf) {
        this.executor = executor;
        this.players = players;
        this.games = games;
        this.shelf = shelf;
    }

    /** Switches to the player of this name, and says how far they are. With no history to ask, they start afresh. */
    public CompletableFuture<HomeworkProgress> begin(Assignment assignment, PlayerName pupil) {
        var fresh = new HomeworkProgress(assignment, pupil, List.of());
        return players.choose(pupil)
                .thenCompose(roster -> current(assignment.code()))
                .thenApply(begun ->
                        begun.filter(progress -> !progress.attempts().isEmpty()).orElse(fresh))
                .exceptionally(reported -> fresh);
    }

    /** Continues or begins the current player's first unfinished round. */
    public CompletableFuture<RoundSession> nextRound(HomeworkProgress progress) {
        Assignment assignment = progress.assignment();
        int index = progress.finished().size();
        if (progress.attempts().isEmpty()) {
            shelf.put(BEGUN + assignment.code(), progress.pupil().text());
        }
        var task = new Attempt.Task(assignment.code(), index, assignment.rounds(), assignment.help());
        return games.assigned(task, assignment.setups(progress.pupil()).get(index));
    }

    /** How far the current player is after this round of an assignment. Empty if its start has been erased. */
    public CompletableFuture<Optional<HomeworkProgress>> after(RoundSession session) {
        return current(Objects.requireNonNull(session.attempt().task()).code());
    }

    private CompletableFuture<Optional<HomeworkProgress>> current(String code) {
        return executor.ask(history -> progress(history, code));
    }

    /** Every assignment that the current player has begun. */
    public CompletableFuture<List<HomeworkProgress>> begun() {
        return executor.ask(history -> history.shelf().read(BEGUN).keySet().stream()
                .flatMap(key -> progress(history, key.substring(BEGUN.length())).stream())
                .toList());
    }

    /** Everyone on this machine who has begun the assignment. */
    public CompletableFuture<List<HomeworkProgress>> everyone(Assignment assignment) {
        return executor.ask(history -> history.players().all().stream()
                .flatMap(player -> progress(history.of(player.id()), assignment.code()).stream())
                .toList());
    }

    private static Optional<HomeworkProgress> progress(History history, String code) {
        try {
            return history.shelf().read(BEGUN + code).values().stream()
                    .findAny()
                    .map(name ->
                            HomeworkProgress.of(Assignment.parse(code), PlayerName.of(name), history.assigned(code)));
        } catch (RefusedException fromANewerHunch) {
            return Optional.empty();
        }
    }
}
