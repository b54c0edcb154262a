package hunch.app.service.learn;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Deals tasks, none of which repeats one of the last four. */
public final class TaskDealer {

    private static final int REMEMBERED = 4;
    // A family may have fewer members than are remembered.
    private static final int MOST_TRIES = 60;

    private final RandomGenerator random;
    private final Deque<Object> recent = new ArrayDeque<>();

    public TaskDealer(RandomGenerator random) {
        this.random = random;
    }

    public Task puzzle(int level) {
        return unseen(() -> GuessTasks.puzzle(level, random));
    }

    Task task(Lesson lesson, int stage) {
        return unseen(() -> lesson.deal(stage, random));
    }

    private Task unseen(Supplier<Task> family) {
        Task task = family.get();
        for (int tries = 1; tries < MOST_TRIES && recent.contains(task.identity()); tries++) {
            task = family.get();
        }
        recent.addLast(task.identity());
        if (recent.size() > REMEMBERED) {
            recent.removeFirst();
        }
        return task;
    }
}
