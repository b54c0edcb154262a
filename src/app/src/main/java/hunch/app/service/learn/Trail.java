package hunch.app.service.learn;

import hunch.app.model.LessonProgress;
import hunch.core.coach.Medal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How far a player has come in Learn. */
public record Trail(Map<Lesson, LessonProgress> steps, int puzzleRating) {

    public static final Trail NEW = new Trail(Map.of(), 0);

    public LessonProgress at(Lesson lesson) {
        return steps.getOrDefault(lesson, LessonProgress.NEW);
    }

    public Trail with(Lesson lesson, LessonProgress progress) {
        var changed = new HashMap<>(steps);
        changed.put(lesson, progress);
        return new Trail(changed, puzzleRating);
    }

    public boolean isNew() {
        return Lesson.TRAIL.stream().map(this::at).allMatch(LessonProgress.NEW::equals);
    }

    /** The step to do next: the one after the furthest that is passed. Nothing once all are. */
    public Optional<Lesson> next() {
        return Lesson.TRAIL.stream()
                .filter(lesson -> at(lesson).isPassed())
                .max(Comparator.naturalOrder())
                .map(this::nextAfter)
                .orElseGet(() -> Optional.of(Lesson.TRAIL.get(0)));
    }

    /** The first step after this one that is not passed or, failing that, the first that was left out. */
    public Optional<Lesson> nextAfter(Lesson lesson) {
        return Stream.concat(Lesson.TRAIL.stream().filter(later -> later.compareTo(lesson) > 0), Lesson.TRAIL.stream())
                .filter(step -> !at(step).isPassed())
                .findFirst();
    }

    /** The medals earned, in the trail's order. */
    public List<Medal> medals() {
        return Lesson.TRAIL.stream()
                .map(this::at)
                .filter(LessonProgress::isPassed)
                .map(LessonProgress::medal)
                .toList();
    }

    public List<Medal> lastMedals(int most) {
        List<Medal> all = medals();
        return all.subList(Math.max(0, all.size() - most), all.size());
    }

    /** Whether the player has had the introduction to the Liar, or has passed a step about them. */
    boolean knowsTheLiar() {
        return Stream.of(Lesson.values())
                .anyMatch(lesson ->
                        lesson.path() == LearnPath.ONE_LIE && at(lesson).isPassed());
    }
}
