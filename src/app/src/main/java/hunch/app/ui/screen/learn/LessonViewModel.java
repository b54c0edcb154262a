package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Exercise;
import hunch.app.service.learn.Exercise.Outcome;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Task;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.sound.Sounds;
import java.util.EnumSet;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The tasks of one lesson, in turn. A missed one is tried again, or skipped. */
public final class LessonViewModel extends ExerciseViewModel {
    private final Lesson lesson;
    private final Progress progress;
    private final RandomGenerator random;
    private final @Nullable Route then;
    private final Set<Task> solved = EnumSet.noneOf(Task.class);
    private int index;

    /** Leads on to the next lesson unless a route is given, which makes this an introduction that may be skipped. */
    public LessonViewModel(
            ViewContext context,
            Lesson lesson,
            @Nullable Route then,
            Progress progress,
            Sounds sounds,
            RandomGenerator random) {
        super(context, sounds);
        this.lesson = lesson;
        this.then = then;
        this.progress = progress;
        this.random = random;
        show(task().begin());
    }

    @Override
    public String getTitle() {
        return messages.name("learn.lesson", lesson);
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof LessonViewModel left) {
            index = left.index;
            solved.addAll(left.solved);
            showAsIn(left);
        }
    }

    @Override
    public void goOn() {
        if (exercise().outcome() == Outcome.MISSED) {
            show(exercise().again(random));
        } else {
            advance();
        }
    }

    @Override
    public void goAside() {
        if (then != null) {
            leadOn(then);
        } else if (exercise().outcome() == Outcome.MISSED) {
            advance();
        } else {
            navigator.back();
        }
    }

    @Override
    void ended(Exercise exercise) {
        if (exercise.outcome() == Outcome.SOLVED && solved.add(task()) && solved.containsAll(lesson.tasks())) {
            progress.finish(lesson);
        }
    }

    @Override
    ExerciseFrame frame(Exercise exercise) {
        boolean isSolved = exercise.outcome() == Outcome.SOLVED;
        return new ExerciseFrame(
                messages.text("learn.task", index + 1, lesson.tasks().size()),
                lesson.tasks().stream().map(this::stop).toList(),
                messages.name("learn.ask", task()),
                messages.name("learn.tell", task()),
                isSolved ? messages.name("learn.done", task()) : afterMiss(exercise),
                isSolved ? onward() : messages.text("learn.again"),
                aside(exercise.outcome()));
    }

    private String afterMiss(Exercise exercise) {
        return exercise.line() == null
                ? messages.text("learn.missedTask", messages.name("learn.ask", task()))
                : messages.text("learn.beaten");
    }

    private StepState stop(Task task) {
        if (solved.contains(task)) {
            return StepState.DONE;
        }
        return task == task() ? StepState.NEXT : StepState.AHEAD;
    }

    private String onward() {
        if (!isLast()) {
            return messages.text("learn.next");
        }
        return then != null
                ? messages.text("learn.ready")
                : messages.text("learn.nextStep", messages.name("learn.lesson", nextLesson()));
    }

    private String aside(Outcome outcome) {
        if (then != null) {
            return outcome == Outcome.SOLVED && isLast() ? "" : messages.text("learn.skip");
        }
        if (outcome == Outcome.MISSED) {
            return messages.text("learn.skip");
        }
        return outcome == Outcome.SOLVED && isLast() ? messages.text("learn.leave") : "";
    }

    private void advance() {
        if (isLast() && then != null) {
            leadOn(then);
        } else if (isLast()) {
            navigator.replace(new Route.LearnStep(nextLesson()));
        } else {
            index++;
            show(task().begin());
        }
    }

    // An introduction that was skipped is not offered again. One that was backed out of is.
    private void leadOn(Route game) {
        progress.finish(lesson);
        navigator.replace(game);
    }

    // Chance comes last, and has screens of its own.
    private Lesson nextLesson() {
        return lesson.next().orElse(Lesson.LOW_OR_HIGH);
    }

    private boolean isLast() {
        return index == lesson.tasks().size() - 1;
    }

    private Task task() {
        return lesson.tasks().get(index);
    }
}
