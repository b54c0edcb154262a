package hunch.app.service.learn;

import hunch.app.model.LessonProgress;
import hunch.core.coach.Medal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A player's way through one step: tasks are dealt until enough in a row are solved unaided. Immutable.
 *
 * @param helped whether help was asked for on this task, which then counts neither way
 */
public record LessonRun(Lesson lesson, LessonProgress progress, Task task, boolean helped) {

    private static final int MOST_MISSES_FOR_SILVER = 2;

    /** Carries on where the player left off. */
    public static LessonRun resume(Lesson lesson, LessonProgress progress, TaskDealer dealer) {
        int streak = Math.min(progress.streak(), lesson.tasksToPass() - 1);
        return new LessonRun(
                lesson,
                new LessonProgress(progress.medal(), streak, progress.misses()),
                dealer.task(lesson, streak),
                false);
    }

    /** A task of the step, as it stands before each hint is played and at the end. */
    public static List<Task> demonstration(Lesson lesson, TaskDealer dealer) {
        var states = new ArrayList<Task>();
        Task task = dealer.task(lesson, 0);
        for (; task.outcome() == Task.Outcome.GOING; task = task.pick(task.hint())) {
            states.add(task);
        }
        states.add(task);
        return states;
    }

    public LessonRun pick(int number) {
        Task next = task.pick(number);
        if (helped || next.outcome() == Task.Outcome.GOING) {
            return new LessonRun(lesson, progress, next, helped);
        }
        return new LessonRun(
                lesson,
                next.outcome() == Task.Outcome.SOLVED
                        ? new LessonProgress(progress.medal(), progress.streak() + 1, progress.misses())
                        : new LessonProgress(progress.medal(), 0, progress.misses() + 1),
                next,
                false);
    }

    /** Help is no miss, but the row starts again. */
    public LessonRun help() {
        return new LessonRun(lesson, new LessonProgress(progress.medal(), 0, progress.misses()), task, true);
    }

    public LessonRun nextTask(TaskDealer dealer) {
        return resume(lesson, progress, dealer);
    }

    public boolean isPassed() {
        return progress.streak() == lesson.tasksToPass();
    }

    /** What this run has earned. */
    public Medal medal() {
        if (!isPassed()) {
            return Medal.NONE;
        }
        if (progress.misses() == 0) {
            return Medal.GOLD;
        }
        return progress.misses() <= MOST_MISSES_FOR_SILVER ? Medal.SILVER : Medal.BRONZE;
    }

    /** What to keep. A step that is passed keeps its best medal, and starts afresh the next time. */
    public LessonProgress toSave() {
        return isPassed() ? new LessonProgress(Collections.min(List.of(medal(), progress.medal())), 0, 0) : progress;
    }
}
