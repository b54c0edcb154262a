package hunch.app.ui.board.detective;

import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Flag;
import hunch.core.detective.BallMark;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.Evidence;
import hunch.core.detective.GradedTicket;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** What a {@link DetectiveBoard} shows, and the marks that the player makes on it. It needs no toolkit. */
public final class DetectiveBoardModel {
    private final Messages messages;
    private final ObjectProperty<Evidence> evidence;
    private final ObjectProperty<BallMarks> marks = new SimpleObjectProperty<>(BallMarks.NONE);
    private final ObjectProperty<Spotlight> spotlight = new SimpleObjectProperty<>(Spotlight.NONE);
    private final ObjectProperty<Balls> draft = new SimpleObjectProperty<>(Balls.NONE);
    private final ObjectProperty<Balls> revealed = new SimpleObjectProperty<>(Balls.NONE);
    private final IntegerProperty ticketsLeft = new SimpleIntegerProperty();
    private final BooleanProperty locked = new SimpleBooleanProperty();
    private final Deque<BallMarks> earlier = new ArrayDeque<>();
    private final ObservableValue<Boolean> pencilled =
            marks.map(now -> !now.pencil().isEmpty());
    private final Flag pencil = new Flag(false);
    private final ObjectProperty<List<GradedTicket>> grades = new SimpleObjectProperty<>(List.of());
    private IntConsumer onDraftPress = ball -> {};
    private IntConsumer onTicketPress = ticket -> {};
    private boolean rolling;

    public DetectiveBoardModel(Messages messages, Evidence first) {
        this.messages = messages;
        evidence = new SimpleObjectProperty<>(first);
    }

    public Evidence evidence() {
        return evidence.get();
    }

    /** The new tickets may be of another size. */
    public void setEvidence(Evidence shown) {
        evidence.set(shown);
    }

    public BallMarks marks() {
        return marks.get();
    }

    public ObservableValue<BallMarks> marksProperty() {
        return marks;
    }

    /** Shows marks that are no move of the player's, so nothing before them can be undone. */
    public void resetMarks(BallMarks shown) {
        earlier.clear();
        marks.set(shown);
    }

    /** On while new marks are made in pencil. */
    public Flag getPencil() {
        return pencil;
    }

    /** Moves a ball on to its next mark. {@code otherPen} swaps pencil and firm for this one press. */
    public void press(int ball, boolean otherPen) {
        change(marks().with(ball, marks().on(ball).next(pencil.isOn() != otherPen)));
    }

    /** Gives a ball this mark, or takes it away if the ball has it. */
    public void toggle(int ball, BallMark mark, boolean otherPen) {
        BallMark wanted = mark.inPencil(pencil.isOn() != otherPen);
        change(marks().with(ball, marks().on(ball) == wanted ? BallMark.OPEN : wanted));
    }

    public void rubOutPencil() {
        change(marks().without(marks().pencil()));
    }

    public void undo() {
        if (!earlier.isEmpty() && !isLocked()) {
            marks.set(earlier.pop());
        }
    }

    /** Whether any mark is in pencil. */
    public ObservableValue<Boolean> pencilledProperty() {
        return pencilled;
    }

    public boolean isPencilled() {
        return pencilled.getValue();
    }

    public Spotlight spotlight() {
        return spotlight.get();
    }

    public void setSpotlight(Spotlight lit) {
        spotlight.set(lit);
    }

    public boolean isLocked() {
        return locked.get();
    }

    /** A locked board takes no marks and no ticket. */
    public void setLocked(boolean now) {
        locked.set(now);
    }

    /** While more tickets may be written, the board has a row for the next. */
    public void setTicketsLeft(int left) {
        ticketsLeft.set(left);
    }

    /** Shows the balls of the ticket that is being written. */
    public void setDraft(Balls balls) {
        draft.set(balls);
    }

    /** The action is told each ball that is pressed in the row of the next ticket. */
    public void setOnDraftPress(IntConsumer action) {
        onDraftPress = action;
    }

    /** Opens the drum, whose balls roll onto their columns. {@link Balls#NONE} closes it again. */
    public void reveal(Balls draw) {
        rolling = true;
        revealed.set(draw);
    }

    /** As {@link #reveal}, for a draw that was known before: its balls are there at once. */
    public void showDraw(Balls draw) {
        rolling = false;
        revealed.set(draw);
    }

    /** Shows each ticket's grade and the draws that it left, in place of what it needs. */
    public void setGrades(List<GradedTicket> graded) {
        grades.set(graded);
    }

    /** The action is told the number of each ticket that is pressed while the board is locked. */
    public void setOnTicketPress(IntConsumer action) {
        onTicketPress = action;
    }

    public Balls revealed() {
        return revealed.get();
    }

    Messages messages() {
        return messages;
    }

    boolean isRolling() {
        return rolling;
    }

    List<GradedTicket> grades() {
        return grades.get();
    }

    void pressTicket(int number) {
        onTicketPress.accept(number);
    }

    Balls draft() {
        return draft.get();
    }

    int ticketsLeft() {
        return ticketsLeft.get();
    }

    void pressDraft(int ball) {
        if (!isLocked()) {
            onDraftPress.accept(ball);
        }
    }

    /** Calls the action after each change to what is shown. */
    Subscription onChange(Runnable action) {
        return Stream.<ObservableValue<?>>of(evidence, marks, spotlight, draft, revealed, ticketsLeft, locked, grades)
                .map(value -> value.subscribe((was, now) -> action.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }

    private void change(BallMarks next) {
        if (!isLocked() && !next.equals(marks())) {
            earlier.push(marks());
            marks.set(next);
        }
    }
}
