package hunch.app.ui.screen.learn;

import hunch.app.messages.LessonMessages;
import hunch.app.service.learn.Exercise;
import hunch.app.ui.board.BoardInput;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PresetButton;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Plays one exercise after another on the real board. A subclass says which, and what comes of each. */
public abstract class ExerciseViewModel extends ViewModel implements BoardInput {
    private final Sounds sounds;
    private final Field entry = new Field();
    private final ReadOnlyObjectWrapper<ExerciseState> state = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<BoardState> board = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<List<PresetButton>> line = new ReadOnlyObjectWrapper<>(List.of());

    private OptionalInt aimed = OptionalInt.empty();

    ExerciseViewModel(ViewContext context, Sounds sounds) {
        super(context);
        this.sounds = sounds;
    }

    /** The main button, once the exercise has ended. */
    public abstract void goOn();

    /** The second button. */
    public abstract void goAside();

    abstract ExerciseFrame frame(Exercise exercise);

    /** Called once for an exercise that is solved or missed, before it is shown. */
    abstract void ended(Exercise exercise);

    @Override
    public HelpTopic helpTopic() {
        return getState().getHost() == Host.FAIR ? HelpTopic.LEARN : HelpTopic.OPPONENTS;
    }

    public Field getEntry() {
        return entry;
    }

    public ReadOnlyObjectProperty<ExerciseState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public ExerciseState getState() {
        return state.get();
    }

    public ReadOnlyObjectProperty<BoardState> boardProperty() {
        return board.getReadOnlyProperty();
    }

    public BoardState getBoard() {
        return board.get();
    }

    public ReadOnlyObjectProperty<List<PresetButton>> lineProperty() {
        return line.getReadOnlyProperty();
    }

    /** The line that beats a wrong guess. Each turn of it can be put on the board. */
    public List<PresetButton> getLine() {
        return line.get();
    }

    /** The button: it takes what is typed or, failing that, where the number line's marker stands. */
    public void submitOrAim() {
        if (entry.getText().isBlank() && aimed.isPresent()) {
            pick(aimed.getAsInt());
        } else {
            submit();
        }
    }

    public void submit() {
        try {
            pick(exercise().round().rules().scale().parse(entry.getText()));
        } catch (RefusedException refused) {
            entry.problem(messages.problems().of(refused.refusal()));
        }
    }

    @Override
    public void pick(int position) {
        if (!getState().isGoing()) {
            return;
        }
        Exercise next = exercise().pick(position);
        if (next.outcome() != Exercise.Outcome.GOING) {
            ended(next);
        }
        show(next);
        if (next.goal().isPointing()) {
            board.set(getBoard().spotlighting(Set.of(position)));
        }
        sounds.play(
                switch (next.outcome()) {
                    case GOING -> Sound.GUESS;
                    case SOLVED -> Sound.WIN;
                    case MISSED -> Sound.LOSS;
                });
    }

    /** Tints the two sides of the value pointed at, where a guess is wanted. */
    @Override
    public void point(OptionalInt position) {
        aimed = position;
        if (getState().isGoing() && !exercise().goal().isPointing()) {
            board.set(getBoard().splitAt(position));
        }
    }

    final Exercise exercise() {
        return getState().exercise();
    }

    final void showAsIn(ExerciseViewModel before) {
        show(before.exercise());
        entry.setText(before.entry.getText());
    }

    final void show(Exercise exercise) {
        aimed = OptionalInt.empty();
        entry.setText("");
        entry.note(messages.text(exercise.help().isPresent() ? "learn.help" : "learn.how"));
        state.set(new ExerciseState(messages, exercise, frame(exercise)));
        showPosition(exercise.round());
        Round beaten = exercise.line();
        line.set(
                beaten == null
                        ? List.of()
                        : IntStream.rangeClosed(
                                        exercise.round().turns().size(),
                                        beaten.turns().size())
                                .mapToObj(turns -> stepTo(beaten.before(turns)))
                                .toList());
    }

    private void showPosition(Round shown) {
        board.set(BoardState.of(messages, shown)
                .withMidpoint(false)
                .spotlighting(exercise().ringed()));
    }

    private PresetButton stepTo(Round position) {
        return new PresetButton(
                new LessonMessages(messages, exercise()).lastTurnOf(position),
                board.map(shown -> shown.answers().turns().equals(position.turns())),
                () -> showPosition(position));
    }
}
