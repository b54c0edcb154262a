package hunch.app.service.school;

import hunch.app.model.Attempt;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.players.Players;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Assignments as pupils do them on this machine. A read that cannot be made fails with {@link UnreadableException}. */
public final class Homework {
    private final HistoryExecutor executor;
    private final Players players;
    private final Games games;

    public Homework(HistoryExecutor executor, Players players, Games games) {
        this.executor = executor;
        this.players = players;
        this.games = games;
    }

    /** Switches to the player of this name, and says how far they are. With no history to ask, they start afresh. */
    public CompletableFuture<HomeworkProgress> begin(Assignment assignment, PlayerName pupil) {
        var fresh = new HomeworkProgress(assignment, pupil, List.of());
        return players.choose(pupil)
                .thenCompose(roster -> executor.ask(history -> {
                    history.assignedRounds().adopt(assignment.code(), pupil);
                    return progress(history.rounds().assigned(assignment.code()));
                }))
                .thenApply(begun ->
                        begun.filter(progress -> !progress.attempts().isEmpty()).orElse(fresh))
                .exceptionally(reported -> fresh);
    }

    /** Continues or begins the current player's first unfinished round. */
    public CompletableFuture<RoundSession> nextRound(HomeworkProgress progress) {
        Assignment assignment = progress.assignment();
        int index = progress.finished().size();
        var task = new Attempt.Task(
                assignment.code(),
                index,
                assignment.rounds(),
                assignment.help(),
                progress.pupil().text());
        return games.assigned(task, assignment.setups(progress.pupil()).get(index));
    }

    /** How far the current player is after this round of an assignment. Empty if its start has been erased. */
    public CompletableFuture<Optional<HomeworkProgress>> after(RoundSession session) {
        return current(Objects.requireNonNull(session.attempt().task()).code());
    }

    private CompletableFuture<Optional<HomeworkProgress>> current(String code) {
        return executor.ask(history -> progress(history.rounds().assigned(code)));
    }

    /** Every assignment that the current player has begun. */
    public CompletableFuture<List<HomeworkProgress>> begun() {
        return executor.ask(history -> history.assignedRounds().begun().stream()
                .flatMap(code -> progress(history.rounds().assigned(code)).stream())
                .toList());
    }

    /** Everyone who has begun the assignment on this machine, whether or not they are still a player. */
    public CompletableFuture<List<HomeworkProgress>> everyone(Assignment assignment) {
        return executor.ask(history -> history.assignedRounds().everyone(assignment.code()).stream()
                .flatMap(rounds -> progress(rounds).stream())
                .toList());
    }

    private static Optional<HomeworkProgress> progress(List<Attempt> rounds) {
        try {
            return rounds.stream()
                    .findFirst()
                    .map(Attempt::task)
                    .map(task ->
                            HomeworkProgress.of(Assignment.parse(task.code()), PlayerName.of(task.pupil()), rounds));
        } catch (RefusedException fromANewerHunch) {
            return Optional.empty();
        }
    }
}
