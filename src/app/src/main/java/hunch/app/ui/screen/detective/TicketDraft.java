package hunch.app.ui.screen.detective;

import hunch.app.ui.board.detective.DetectiveBoardModel;
import hunch.app.ui.mvvm.Field;
import hunch.core.detective.Balls;
import hunch.core.detective.DrawSize;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;

/** The next ticket of a round. Its text and its row on the board show the same balls, however they were chosen. */
public final class TicketDraft {
    private final Field entry = new Field();
    private final DrawSize size;

    public TicketDraft(DetectiveBoardModel board) {
        size = board.evidence().size();
        entry.textProperty().subscribe(text -> board.setDraft(size.ballsIn(text)));
        board.setOnDraftPress(this::toggle);
        // Until the player changes it, the ticket follows the balls that are marked in.
        board.marksProperty().subscribe((was, now) -> {
            if (entry.getText().equals(text(was.in()))) {
                startWith(now.in());
            }
        });
    }

    public Field entry() {
        return entry;
    }

    public void startWith(Balls balls) {
        entry.setText(text(balls));
    }

    /** Throws {@link RefusedException} unless it is a whole ticket. */
    public Balls ticket() {
        if (entry.getText().isBlank()) {
            throw new RefusedException(new Refusal.TooFewNumbers(0, size.picks()));
        }
        return size.parse(entry.getText());
    }

    private void toggle(int ball) {
        Balls picked = size.ballsIn(entry.getText());
        startWith(picked.has(ball) ? picked.without(Balls.of(ball)) : picked.with(Balls.of(ball)));
    }

    // The space lets the player type on.
    private static String text(Balls balls) {
        return balls.isEmpty() ? "" : balls + " ";
    }
}
