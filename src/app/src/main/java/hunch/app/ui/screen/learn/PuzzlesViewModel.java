package hunch.app.ui.screen.learn;

import hunch.app.service.learn.GuessTask;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Task;
import hunch.app.service.learn.TaskDealer;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.coach.Medal;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Puzzles, five at a time. */
public final class PuzzlesViewModel extends TaskViewModel {

    private final Progress progress;
    private final LatestTask loading = newTask();
    private TaskDealer dealer;
    private PuzzleSet whenDealt = PuzzleSet.at(0);
    private Task task;

    public PuzzlesViewModel(ViewContext context, Progress progress, Sounds sounds, RandomGenerator random) {
        super(context, sounds);
        this.progress = progress;
        dealer = new TaskDealer(random);
        // Dealt at once, so that puzzles still work when the history cannot be read.
        task = dealer.puzzle(whenDealt.level());
        refresh();
        loading.await(progress.trail(), trail -> deal(PuzzleSet.at(trail.puzzleRating())));
    }

    @Override
    public String getTitle() {
        return messages.text("puzzle.title");
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof PuzzlesViewModel left && !left.loading.isRunning()) {
            loading.cancel();
            dealer = left.dealer;
            whenDealt = left.whenDealt;
            task = left.task;
            refresh();
            getEntry().setText(left.getEntry().getText());
        }
    }

    @Override
    public Task task() {
        return task;
    }

    @Override
    public void onward() {
        deal(set().isOver() ? PuzzleSet.at(set().rating()) : set());
    }

    @Override
    public void secondAction() {
        navigator.back();
    }

    @Override
    void play(int number) {
        // Until the stored level is known, a result would overwrite it.
        if (!loading.isRunning()) {
            task = task.pick(number);
            if (task.outcome() != Task.Outcome.GOING) {
                progress.save(set());
            }
            refresh();
        }
    }

    /** The set with this puzzle's result, once it has one. */
    private PuzzleSet set() {
        return task.outcome() == Task.Outcome.GOING
                ? whenDealt
                : whenDealt.after(task.outcome() == Task.Outcome.SOLVED);
    }

    private void deal(PuzzleSet set) {
        whenDealt = set;
        task = dealer.puzzle(set.level());
        refresh();
    }

    private void refresh() {
        boolean over = set().isOver();
        show(
                task,
                false,
                new TaskState(
                        speech(((GuessTask) task).round().rules().host(), task, false),
                        TaskState.Phase.of(task),
                        IntStream.range(0, PuzzleSet.SIZE).mapToObj(this::dot).toList(),
                        messages.text(
                                "puzzle.place", whenDealt.results().size() + 1, PuzzleSet.SIZE, whenDealt.level()),
                        guessesLeft(task),
                        over ? messages.text("puzzle.score", set().solved(), PuzzleSet.SIZE, set().level()) : note(),
                        messages.text(over ? "puzzle.more" : "learn.next"),
                        over ? messages.text("learn.leave") : "",
                        Medal.NONE));
    }

    private String note() {
        return switch (task.outcome()) {
            case GOING -> messages.name("learn.outcome", Task.Outcome.GOING);
            case MISSED -> afterMiss(task);
            case SOLVED ->
                set().level() > whenDealt.level()
                        ? messages.text("puzzle.levelUp", set().level())
                        : messages.text("puzzle.solved");
        };
    }

    private TaskDots.Dot dot(int puzzle) {
        List<Boolean> results = set().results();
        if (puzzle < results.size()) {
            return results.get(puzzle) ? TaskDots.Dot.DONE : TaskDots.Dot.MISSED;
        }
        return puzzle == whenDealt.results().size() ? TaskDots.Dot.NEXT : TaskDots.Dot.AHEAD;
    }
}
