package hunch.app.ui.screen.learn;

import hunch.app.model.LessonProgress;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.LessonRun;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Task;
import hunch.app.service.learn.TaskDealer;
import hunch.app.service.learn.Trail;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.sound.Sounds;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One step of the trail: its demonstration, then its tasks. */
public final class LessonViewModel extends TaskViewModel {

    private enum Stage {
        WATCHING,
        STEPPING,
        PLAYING
    }

    private final Progress progress;
    private final @Nullable Route then;
    private TaskDealer dealer;
    private Trail trail = Trail.NEW;
    private LessonRun run;
    private List<Task> example;
    private Stage stage = Stage.WATCHING;
    private int frame;

    /** With {@code then}, this is an introduction to that route, and may be skipped. Without, the next step follows. */
    public LessonViewModel(
            ViewContext context,
            Lesson lesson,
            @Nullable Route then,
            Progress progress,
            Sounds sounds,
            RandomGenerator random) {
        super(context, sounds);
        this.then = then;
        this.progress = progress;
        dealer = new TaskDealer(random);
        example = LessonRun.demonstration(lesson, dealer);
        run = LessonRun.resume(lesson, LessonProgress.NEW, dealer);
        refresh();
        whenDone(progress.trail(), this::resume);
    }

    @Override
    public String getTitle() {
        return messages.name("learn.lesson", lesson());
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof LessonViewModel left) {
            dealer = left.dealer;
            trail = left.trail;
            run = left.run;
            example = left.example;
            stage = left.stage == Stage.WATCHING ? Stage.STEPPING : left.stage;
            frame = left.frame;
            refresh();
            getEntry().setText(left.getEntry().getText());
        }
    }

    @Override
    public Demonstration getDemonstration() {
        return new Demonstration(frames(), next -> {
            if (stage == Stage.WATCHING && next != frame) {
                frame = next;
                refresh();
            }
        });
    }

    @Override
    public Task task() {
        return run.task();
    }

    @Override
    public void onward() {
        if (stage != Stage.PLAYING) {
            stage = Stage.PLAYING;
            refresh();
        } else if (then != null) {
            continueTo(then);
        } else if (run.isPassed()) {
            navigator.replace(Route.toStep(trail.with(lesson(), run.toSave()).nextAfter(lesson())));
        } else {
            run = run.nextTask(dealer);
            refresh();
        }
    }

    @Override
    public void secondAction() {
        if (then != null) {
            continueTo(then);
        } else if (stage != Stage.PLAYING) {
            stage = Stage.STEPPING;
            frame = (frame + 1) % frames();
            refresh();
        } else if (run.isPassed()) {
            navigator.back();
        } else if (task().outcome() == Task.Outcome.GOING) {
            advance(run.help());
        }
    }

    @Override
    void play(int number) {
        advance(run.pick(number));
    }

    private void resume(Trail stored) {
        trail = stored;
        if (stage != Stage.PLAYING) {
            run = LessonRun.resume(lesson(), stored.at(lesson()), dealer);
            refresh();
        }
    }

    private void advance(LessonRun next) {
        if (!next.progress().equals(run.progress())) {
            progress.save(lesson(), next.toSave());
        }
        run = next;
        refresh();
    }

    // An introduction that was skipped is not offered again. One that was backed out of is.
    private void continueTo(Route game) {
        progress.save(lesson(), new LessonProgress(Medal.BRONZE, 0, 0));
        navigator.replace(game);
    }

    private void refresh() {
        if (stage == Stage.PLAYING) {
            showTask();
        } else {
            showFrame();
        }
    }

    /** Each state of the example is shown plain, and then with its hint. */
    private int frames() {
        return 2 * example.size() - 1;
    }

    private void showFrame() {
        Task shown = example.get(frame / 2);
        boolean hinted = frame % 2 == 1;
        // While it runs by itself there is time to read only the idea.
        boolean explained = stage == Stage.STEPPING || frame == frames() - 1;
        var speech = new HostSpeech(
                host(),
                mood(host(), shown),
                "",
                messages.name("learn.idea", lesson()),
                say(explained ? (hinted ? shown.reason() : shown.remark()) : shown.question()));
        show(
                shown,
                hinted,
                new TaskState(
                        speech,
                        TaskState.Phase.WATCHING,
                        dots(),
                        place(),
                        guessesLeft(shown),
                        messages.text(lesson().tasksToPass() == 1 ? "learn.watchFinal" : "learn.watch"),
                        messages.text("learn.myTurn"),
                        messages.text(then == null ? "learn.stepByStep" : "learn.skip"),
                        Medal.NONE));
    }

    private void showTask() {
        boolean hinted = run.helped() && task().outcome() == Task.Outcome.GOING;
        show(
                task(),
                hinted,
                new TaskState(
                        speech(host(), task(), hinted),
                        TaskState.Phase.of(task()),
                        dots(),
                        place(),
                        guessesLeft(task()),
                        note(),
                        messages.text(then != null ? "learn.ready" : run.isPassed() ? "learn.nextStep" : "learn.next"),
                        secondLabel(),
                        then == null ? run.medal() : Medal.NONE));
    }

    private String note() {
        if (task().outcome() == Task.Outcome.GOING) {
            return run.helped() ? messages.text("learn.practice") : messages.name("learn.outcome", Task.Outcome.GOING);
        }
        if (then != null) {
            return messages.text("learn.readyToPlay");
        }
        if (run.isPassed()) {
            return messages.name("learn.earned", run.medal());
        }
        if (run.helped()) {
            return messages.text("learn.afterHelp");
        }
        return task().outcome() == Task.Outcome.SOLVED
                ? messages.text(
                        "learn.afterSolved",
                        lesson().tasksToPass() - run.progress().streak())
                : afterMiss(task());
    }

    private String secondLabel() {
        if (task().outcome() != Task.Outcome.GOING) {
            return run.isPassed() && then == null ? messages.text("learn.leave") : "";
        }
        if (then != null) {
            return messages.text("learn.skip");
        }
        return run.helped() ? "" : messages.text("learn.help");
    }

    private List<TaskDots.Dot> dots() {
        int streak = run.progress().streak();
        return IntStream.range(0, lesson().tasksToPass())
                .mapToObj(task ->
                        task < streak ? TaskDots.Dot.DONE : task == streak ? TaskDots.Dot.NEXT : TaskDots.Dot.AHEAD)
                .toList();
    }

    private String place() {
        return lesson().tasksToPass() == 1
                ? messages.text("learn.oneRound")
                : messages.text("learn.inARow", run.progress().streak(), lesson().tasksToPass());
    }

    private Lesson lesson() {
        return run.lesson();
    }

    private Host host() {
        return lesson().path().host();
    }
}
