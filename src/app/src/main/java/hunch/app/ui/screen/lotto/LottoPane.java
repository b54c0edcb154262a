package hunch.app.ui.screen.lotto;

import hunch.app.ui.art.GamePane;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;

/** The root of Lotto's screen. A digit goes to the entry wherever the focus is, and replaces a ticket that was filled in. */
public final class LottoPane extends GamePane {
    private final ObjectProperty<TicketViewModel> ticket = new SimpleObjectProperty<>(this, "ticket");

    public LottoPane() {
        setGame("lotto");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode().isDigitKey() && lookup("#entry") instanceof TextField entry && entry.isEditable()) {
                prepare(entry);
            }
        });
    }

    public ObjectProperty<TicketViewModel> ticketProperty() {
        return ticket;
    }

    public TicketViewModel getTicket() {
        return ticket.get();
    }

    private void prepare(TextField entry) {
        if (!entry.equals(getScene().getFocusOwner())) {
            entry.requestFocus();
            entry.end();
        }
        if (getTicket().isFilledIn() && entry.getCaretPosition() == entry.getLength()) {
            entry.selectAll();
        }
    }
}
