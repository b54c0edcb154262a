package hunch.app.ui.screen.together;

import hunch.app.ui.control.Nodes;
import javafx.beans.NamedArg;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The numbers of a {@link TicketCard}. One that is drawn lights up, and changes from a circle to a square. */
public final class TicketNumbers extends HBox {
    public TicketNumbers(@NamedArg("card") TicketCard card) {
        Nodes.styled(this, "ticket-numbers");
        Nodes.keepCount(getChildren(), SharedDrawViewModel.LOTTERY.picks(), () -> Nodes.styled(new Label(), "spot"));
        card.shownProperty().subscribe(this::show);
    }

    private void show(TicketCard.Shown ticket) {
        for (int place = 0; place < getChildren().size(); place++) {
            var spot = (Label) getChildren().get(place);
            boolean picked = place < ticket.numbers().size();
            spot.setText(picked ? ticket.numbers().get(place).toString() : "");
            Nodes.setState(
                    spot,
                    "lit",
                    picked && ticket.drawn().contains(ticket.numbers().get(place)));
        }
    }
}
