package hunch.app.ui.screen.together;

import hunch.app.messages.DetectiveMessages;
import hunch.app.ui.board.detective.DetectiveBoardModel;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.screen.detective.TicketDraft;
import hunch.core.coach.Grade;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.TicketCoach;
import hunch.core.guess.Round;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A board of Detective. */
public final class TicketPanel extends ContestPanel {
    private final ObjectProperty<DetectiveGame> game;
    private final DetectiveBoardModel board;
    private final TicketDraft draft;
    private final List<Grade> grades;

    TicketPanel(Owner owner, DetectiveGame first, List<Grade> earlier) {
        super(owner);
        game = new SimpleObjectProperty<>(first);
        grades = new ArrayList<>(earlier);
        board = new DetectiveBoardModel(messages, first.evidence());
        board.resetMarks(first.marks());
        draft = new TicketDraft(board);
        game.subscribe(this::show);
    }

    @Override
    public String template() {
        return "together/ticket-panel";
    }

    public DetectiveBoardModel getBoard() {
        return board;
    }

    public Field getEntry() {
        return draft.entry();
    }

    public String getPrompt() {
        return messages.text("detective.prompt", game.get().size().picks());
    }

    public ObservableValue<Boolean> overProperty() {
        return game.map(DetectiveGame::isOver);
    }

    public boolean isOver() {
        return game.get().isOver();
    }

    public void handIn() {
        try {
            DetectiveGame next = game.get().play(draft.ticket());
            int number = grades.size() + 1;
            grades.add(TicketCoach.grade(next.evidence(), number, number + next.ticketsLeft())
                    .grade());
            game.set(next);
            owner.changed().run();
        } catch (RefusedException refused) {
            draft.entry().problemToMend(messages.problems().of(refused.refusal()));
        }
    }

    @Override
    Optional<ContestPanel> copyFor(Owner next) {
        return Optional.of(new TicketPanel(next, game.get().withMarks(board.marks()), grades));
    }

    @Override
    List<Grade> grades() {
        return List.copyOf(grades);
    }

    @Override
    Round.Status status() {
        if (isOver()) {
            return game.get().isWon() ? Round.Status.WON : Round.Status.LOST;
        }
        return Round.Status.PLAYING;
    }

    @Override
    String announcement() {
        DetectiveGame now = game.get();
        if (isOver()) {
            return messages.text("together.drawWas", new DetectiveMessages(messages).list(now.draw()));
        }
        if (grades.isEmpty()) {
            return messages.text("together.findDraw", now.size().picks());
        }
        return messages.text(
                "together.matched", now.evidence().ticket(grades.size()).score());
    }

    private void show(DetectiveGame now) {
        board.setEvidence(now.evidence());
        board.setTicketsLeft(now.isOver() ? 0 : now.ticketsLeft());
        if (now.isOver()) {
            board.setLocked(true);
            board.resetMarks(now.trueMarks());
            board.reveal(now.draw());
        } else {
            draft.startWith(board.marks().in());
        }
    }
}
