package hunch.app.service.school;

import hunch.app.model.Attempt;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.players.Players;
import hunch.app.store.WholeFile;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** Whether somebody has begun the assignment under this name on this machine. */
    public CompletableFuture<Boolean> isBegun(Assignment assignment, PlayerName pupil) {
        return executor.ask(history -> history.assignedRounds()
                .pupils()
                .getOrDefault(assignment.id(), Set.of())
                .contains(pupil));
    }

    /** Switches to the player of this name, and says how far they are. It fails rather than go on as somebody else. */
    public CompletableFuture<HomeworkProgress> begin(Assignment assignment, PlayerName pupil) {
        return players.choose(pupil)
                .thenCompose(roster -> executor.ask(history -> {
                    history.assignedRounds().adopt(assignment.id(), pupil);
                    return HomeworkProgress.of(history.rounds().assigned(assignment.id()))
                            .orElseGet(() -> new HomeworkProgress(assignment, pupil, List.of()));
                }));
    }

    /** Continues or begins the current player's first unfinished round. */
    public CompletableFuture<RoundSession> nextRound(HomeworkProgress progress) {
        Assignment assignment = progress.assignment();
        int index = progress.finished().size();
        var task = new Attempt.Assigned(
                assignment.id(),
                index,
                assignment.rounds(),
                assignment.help(),
                progress.pupil().text());
        return games.assigned(task, assignment.setups(progress.pupil()).get(index));
    }

    /** How far the current player is with an assignment, if they have begun it. */
    public CompletableFuture<Optional<HomeworkProgress>> progress(String assignmentId) {
        return executor.ask(history -> HomeworkProgress.of(history.rounds().assigned(assignmentId)));
    }

    /** Every assignment that the current player has begun. */
    public CompletableFuture<List<HomeworkProgress>> begun() {
        return executor.ask(history -> history.assignedRounds().begun().stream()
                .flatMap(id -> HomeworkProgress.of(history.rounds().assigned(id)).stream())
                .toList());
    }

    /** Saves a hand-in's line as a text file. Blocks. */
    public static void save(HandIn handIn, Path file) throws IOException {
        WholeFile.replace(file, out -> out.append(handIn.line()).append(System.lineSeparator()));
    }
}
