package hunch.app.model;

import hunch.core.coach.Medal;

/**
 * How a player stands in one step of Learn.
 *
 * @param medal the best that the step has earned
 * @param streak the tasks solved in a row, unaided, since the step was last passed
 * @param misses the tasks missed since then
 */
public record LessonProgress(Medal medal, int streak, int misses) {

    public static final LessonProgress NEW = new LessonProgress(Medal.NONE, 0, 0);

    public LessonProgress {
        if (streak < 0 || misses < 0) {
            throw new IllegalArgumentException("A negative count");
        }
    }

    public boolean isPassed() {
        return medal != Medal.NONE;
    }
}
