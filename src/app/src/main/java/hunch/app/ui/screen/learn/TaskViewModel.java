package hunch.app.ui.screen.learn;

import hunch.app.messages.LessonMessages;
import hunch.app.service.learn.CaseTask;
import hunch.app.service.learn.GuessTask;
import hunch.app.service.learn.PairsTask;
import hunch.app.service.learn.PredictionTask;
import hunch.app.service.learn.Remark;
import hunch.app.service.learn.Task;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Shows one task after another, each on the board of its kind. A subclass supplies the tasks and scores them. */
public abstract class TaskViewModel extends ViewModel {

    private final Sounds sounds;
    private final LessonMessages remarks;
    private final Field entry = new Field();
    private final GuessBoardModel guessBoard;
    private final PairsBoardModel pairsBoard;
    private final PredictionBoardModel predictionBoard;
    private final CaseBoardModel caseBoard;
    private final ObjectProperty<TaskState> state = new SimpleObjectProperty<>();
    private final ObjectProperty<Templated> board = new SimpleObjectProperty<>();

    TaskViewModel(ViewContext context, Sounds sounds) {
        super(context);
        this.sounds = sounds;
        remarks = new LessonMessages(messages);
        guessBoard = new GuessBoardModel(messages, this::pick);
        caseBoard = new CaseBoardModel(messages, this::pick);
        pairsBoard = new PairsBoardModel(this::pick);
        predictionBoard = new PredictionBoardModel(messages, this::pick);
    }

    /** The main button, while no pick is wanted. */
    public abstract void onward();

    /** The other button: help, skip, step or leave. */
    public abstract void secondAction();

    /** The task that a pick goes to. */
    public abstract Task task();

    abstract void play(int number);

    /** The animation that opens the page, if it has one. */
    public Demonstration getDemonstration() {
        return new Demonstration(0, frame -> {});
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LEARN;
    }

    public Field getEntry() {
        return entry;
    }

    public ObservableValue<TaskState> stateProperty() {
        return state;
    }

    public TaskState getState() {
        return state.get();
    }

    public ObservableValue<Templated> boardProperty() {
        return board;
    }

    public Templated getBoard() {
        return board.get();
    }

    /** The button: it takes what is typed or, failing that, where the number line's marker stands. */
    public void submitOrAim() {
        if (!entry.getText().isBlank() || !guessBoard.pickAimed()) {
            submit();
        }
    }

    public void submit() {
        Scale.Numbers numbers = task().numbers();
        try {
            pick(numbers.from() + numbers.parse(entry.getText()));
        } catch (RefusedException refused) {
            entry.problem(messages.problems().of(refused.refusal()));
        }
    }

    public final void pick(int number) {
        if (getState().isGoing()) {
            play(number);
            sounds.play(
                    switch (task().outcome()) {
                        case GOING -> Sound.GUESS;
                        case SOLVED -> Sound.WIN;
                        case MISSED -> Sound.LOSS;
                    });
        }
    }

    /** Puts a task on its board. The hint shows if it is asked for, and after a miss. */
    final void show(Task task, boolean hinted, TaskState next) {
        entry.setText("");
        entry.note(messages.text(hinted && isRinged(task) ? "learn.ring" : "learn.how"));
        if (task instanceof GuessTask guessing) {
            board.set(guessBoard.show(guessing, hinted));
        } else if (task instanceof PairsTask pairs) {
            board.set(pairsBoard.show(pairs, hinted));
        } else if (task instanceof PredictionTask prediction) {
            board.set(predictionBoard.show(prediction, hinted, next.isGoing()));
        } else if (task instanceof CaseTask clues) {
            board.set(caseBoard.show(clues, hinted, next.isGoing()));
        }
        state.set(next);
    }

    /** The question while the task is going, and then the verdict. */
    final HostSpeech speech(Host host, Task task, boolean hinted) {
        String question = say(task.question());
        if (task.outcome() == Task.Outcome.GOING) {
            return new HostSpeech(host, mood(host, task), "", question, say(hinted ? task.reason() : task.remark()));
        }
        return new HostSpeech(
                host, mood(host, task), question, messages.name("learn.outcome", task.outcome()), say(task.remark()));
    }

    final String say(Remark remark) {
        return remarks.say(remark);
    }

    final String afterMiss(Task task) {
        return messages.text(isRinged(task) ? "learn.afterMissWithRing" : "learn.afterMiss");
    }

    final String guessesLeft(Task task) {
        return task instanceof GuessTask guessing
                        && guessing.goal().countsGuesses()
                        && !guessing.round().isOver()
                ? messages.text("learn.guessesLeft", guessing.round().guessesLeft())
                : "";
    }

    /** Whether the task's hint is drawn as a ring round a tile. */
    private boolean isRinged(Task task) {
        return task instanceof GuessTask guessing
                && !guessing.round().isOver()
                && !BoardState.of(messages, guessing.round()).isLine();
    }

    static Mood mood(Host host, Task task) {
        return switch (task.outcome()) {
            case GOING -> Mood.CALM;
            case SOLVED -> Mood.afterWinAgainst(host);
            case MISSED -> host == Host.FAIR ? Mood.SORRY : Mood.SMUG;
        };
    }
}
