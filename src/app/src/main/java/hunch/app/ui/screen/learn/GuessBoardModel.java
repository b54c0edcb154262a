package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.GuessTask;
import hunch.app.service.learn.Task;
import hunch.app.ui.board.BoardInput;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.mvvm.Templated;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A {@link GuessTask} on the board of Number. A ring only ever marks a pick that works. */
public final class GuessBoardModel implements Templated, BoardInput {

    private final Messages messages;
    private final IntConsumer picks;
    private final ObjectProperty<BoardState> state = new SimpleObjectProperty<>();
    private final ObjectProperty<Task.Outcome> outcome = new SimpleObjectProperty<>();
    private int firstNumber;
    private OptionalInt aimed = OptionalInt.empty();

    GuessBoardModel(Messages messages, IntConsumer picks) {
        this.messages = messages;
        this.picks = picks;
    }

    @Override
    public String template() {
        return "learn/guess-board";
    }

    public ObservableValue<BoardState> stateProperty() {
        return state;
    }

    public BoardState getState() {
        return state.get();
    }

    public ObservableValue<Task.Outcome> outcomeProperty() {
        return outcome;
    }

    public Task.Outcome getOutcome() {
        return outcome.get();
    }

    @Override
    public void pick(int position) {
        picks.accept(firstNumber + position);
    }

    // Counting the sides for the pointer would do the task, so only the number line's marker is followed.
    @Override
    public void point(OptionalInt position) {
        if (getState().isLine()) {
            aimed = position;
            state.set(getState().splitAt(position));
        }
    }

    /** Picks where the marker stands, and returns whether there is one. */
    boolean pickAimed() {
        OptionalInt marker = aimed;
        marker.ifPresent(this::pick);
        return marker.isPresent();
    }

    GuessBoardModel show(GuessTask task, boolean hinted) {
        firstNumber = task.numbers().from();
        aimed = OptionalInt.empty();
        outcome.set(task.outcome());
        OptionalInt ring = OptionalInt.empty();
        OptionalInt split = task.judged();
        if (task.outcome() == Task.Outcome.MISSED && !task.round().isOver()) {
            ring = OptionalInt.of(task.hintPosition());
        } else if (hinted || task.outcome() == Task.Outcome.SOLVED) {
            ring = hinted ? OptionalInt.of(task.hintPosition()) : task.judged();
            split = task.goal().isAboutSides() ? ring : OptionalInt.empty();
        }
        state.set(BoardState.of(messages, task.round())
                .withMidpoint(false)
                .spotlighting(ring.stream().boxed().collect(Collectors.toSet()))
                .splitAt(split));
        return this;
    }
}
