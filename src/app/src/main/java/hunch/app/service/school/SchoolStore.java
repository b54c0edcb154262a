package hunch.app.service.school;

import hunch.app.model.ImportProblem;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.AssignmentRepository;
import hunch.app.store.ClassRepository;
import hunch.app.store.HandInRepository;
import hunch.app.store.History;
import hunch.app.store.ProblemRepository;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads and changes what a teacher keeps, and tells its watchers. A read fails with {@link UnreadableException}. */
public final class SchoolStore {
    private static final Set<ImportProblem.Cause> RETRIED_CAUSES =
            Set.of(ImportProblem.Cause.NAMELESS, ImportProblem.Cause.RENAMED, ImportProblem.Cause.OTHER_ASSIGNMENT);

    private final HistoryExecutor executor;
    private final List<Consumer<School>> watchers = new CopyOnWriteArrayList<>();

    public SchoolStore(HistoryExecutor executor) {
        this.executor = executor;
    }

    public CompletableFuture<School> load() {
        return executor.ask(SchoolStore::read);
    }

    /** The watcher is told after each change, on the writer's thread, until the returned action is run. */
    public Runnable watch(Consumer<School> watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    public CompletableFuture<Boolean> hasSetAsideFiles() {
        return executor.ask(History::hasSetAsideFiles);
    }

    public void deleteSetAsideFiles() {
        executor.tellAndForget(History::deleteSetAsideFiles);
    }

    /** Completes with the school as it is afterwards. */
    CompletableFuture<School> change(Consumer<History> change) {
        return executor.ask(history -> {
            change.accept(history);
            return announce(history);
        });
    }

    /** For a change that is decided from the school as it is at that moment, and has an answer. */
    <T> CompletableFuture<T> change(BiFunction<History, School, T> change) {
        return executor.ask(history -> {
            T answer = change.apply(history, read(history));
            announce(history);
            return answer;
        });
    }

    private School announce(History history) {
        School now = read(history);
        School school = markWhatNowFits(history, now) ? read(history) : now;
        watchers.forEach(watcher -> watcher.accept(school));
        return school;
    }

    // A new assignment, pupil or link can be just what a line in the inbox was waiting for.
    private static boolean markWhatNowFits(History history, School school) {
        var reader = new HandInReader(school.matcher());
        var solved = new ArrayList<ImportProblem>();
        var handIns = new ArrayList<StoredHandIn>();
        for (ImportProblem problem : school.problems()) {
            if (RETRIED_CAUSES.contains(problem.cause())) {
                for (HandIn handIn : reader.pasted(problem.text()).handIns()) {
                    solved.add(problem);
                    handIns.add(StoredHandIn.of(handIn));
                }
            }
        }
        new HandInRepository(history).add(handIns);
        new ProblemRepository(history).dismiss(solved);
        return !solved.isEmpty();
    }

    static School read(History history) {
        List<TeacherAssignment> assignments = new AssignmentRepository(history).all();
        Set<String> local = assignments.stream()
                .filter(TeacherAssignment::takesLocalWork)
                .map(TeacherAssignment::id)
                .collect(Collectors.toSet());
        var begun = new HashMap<>(history.assignedRounds().pupils());
        begun.keySet().retainAll(local);
        var repository = new HandInRepository(history);
        List<StoredHandIn> handIns = repository.all();
        List<StoredHandIn> finishedHere = begun.isEmpty() ? List.of() : newLocalWork(history, local, handIns);
        repository.add(finishedHere);
        return School.of(
                new ClassRepository(history).all(),
                assignments,
                finishedHere.isEmpty() ? handIns : repository.all(),
                new ProblemRepository(history).open(),
                begun);
    }

    private static List<StoredHandIn> newLocalWork(
            History history, Set<String> assignmentIds, List<StoredHandIn> stored) {
        Set<Map.Entry<String, PlayerName>> taken = stored.stream()
                .filter(StoredHandIn::playedHere)
                .map(line -> Map.entry(line.assignmentId(), line.name()))
                .collect(Collectors.toSet());
        return new HandInRepository(history)
                .finishedHere().stream()
                        .filter(finished -> assignmentIds.contains(finished.getKey()) && !taken.contains(finished))
                        .map(Map.Entry::getKey)
                        .distinct()
                        .flatMap(id -> history.assignedRounds().everyone(id).stream())
                        .flatMap(rounds -> HomeworkProgress.of(rounds).flatMap(HomeworkProgress::handIn).stream())
                        .map(handIn -> StoredHandIn.of(handIn, null, true))
                        .toList();
    }
}
