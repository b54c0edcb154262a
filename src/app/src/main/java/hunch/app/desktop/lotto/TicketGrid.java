package hunch.app.desktop.lotto;

import hunch.app.desktop.controls.FitGrid;
import hunch.app.desktop.controls.Ui;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;

/** A ticket's numbers, to click. Those that are drawn are marked as their balls land. */
public final class TicketGrid extends FitGrid {
    public TicketGrid(@NamedArg("model") LottoViewModel model) {
        TicketViewModel ticket = model.getTicket();
        mouseTransparentProperty().bind(model.pickingProperty().map(picking -> !picking));
        ObservableValue<List<Integer>> picked = ticket.picked();
        for (int number : ticket.numbers()) {
            var cell = new Button(Integer.toString(number));
            cell.getStyleClass().setAll("pick");
            cell.setFocusTraversable(false);
            Ui.setState(cell, "long", number > 99);
            Ui.setState(cell, "few", model.lottery().pool() <= 12);
            cell.setOnAction(event -> ticket.toggle(number));
            picked.subscribe(now -> Ui.setState(cell, "picked", now.contains(number)));
            model.landed()
                    .subscribe(balls -> Ui.setState(
                            cell,
                            "matched",
                            balls.contains(number) && picked.getValue().contains(number)));
            getChildren().add(cell);
        }
    }
}
