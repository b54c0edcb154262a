package hunch.app.service.learn;

import hunch.app.model.LessonProgress;
import hunch.app.model.StoredNames;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.stats.Records;
import hunch.app.store.LessonRepository;
import hunch.core.guess.Host;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and saves how far the current player has come in Learn. */
public final class Progress {

    private final HistoryExecutor executor;

    public Progress(HistoryExecutor executor) {
        this.executor = executor;
    }

    public CompletableFuture<Trail> trail() {
        return executor.ask(history -> {
            var repository = new LessonRepository(history);
            Map<String, LessonProgress> stored = repository.lessons();
            return new Trail(
                    Stream.of(Lesson.values())
                            .collect(Collectors.toMap(
                                    lesson -> lesson,
                                    lesson -> stored.getOrDefault(StoredNames.name(lesson), LessonProgress.NEW))),
                    repository.puzzleRating());
        });
    }

    /** Whether the player has had the introduction or a lesson on the Liar, or has played a round against one. */
    public CompletableFuture<Boolean> knowsTheLiar(Records records) {
        return trail().thenCombine(records.hasMet(Host.LIAR), (trail, played) -> played || trail.knowsTheLiar());
    }

    public void save(Lesson lesson, LessonProgress progress) {
        executor.tellAndForget(history -> new LessonRepository(history).save(StoredNames.name(lesson), progress));
    }

    public void save(PuzzleSet puzzles) {
        executor.tellAndForget(history -> new LessonRepository(history).savePuzzleRating(puzzles.rating()));
    }
}
