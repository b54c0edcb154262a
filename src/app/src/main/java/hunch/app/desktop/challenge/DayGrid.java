package hunch.app.desktop.challenge;

import hunch.app.desktop.controls.Ui;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** Days in rows of seven. Pressing one opens its challenge. */
public final class DayGrid extends GridPane {

    private static final int WEEK = 7;

    private final ObjectProperty<DaySpread> days = new SimpleObjectProperty<>();

    public DayGrid() {
        Ui.styled(this, "day-grid");
        days.subscribe((was, now) -> show(now));
    }

    public ObjectProperty<DaySpread> daysProperty() {
        return days;
    }

    public DaySpread getDays() {
        return days.get();
    }

    private void show(DaySpread shown) {
        getChildren().clear();
        for (String heading : shown.headings()) {
            add(
                    Ui.styled(new Label(heading), "comment", "weekday"),
                    getChildren().size(),
                    0);
        }
        int place = shown.headings().size() + shown.firstColumn();
        for (Day day : shown.days()) {
            var button = Ui.styled(new Button(day.label(), Ui.styled(new Region(), "sign")), "day");
            Ui.setState(button, day.standing());
            Ui.setState(button, "today", day.today());
            button.setAccessibleText(day.spoken());
            button.setDisable(day.standing() == Day.Standing.FUTURE);
            // The keyboard reaches the week's days through the calendar.
            button.setFocusTraversable(!shown.headings().isEmpty());
            if (day.today() && button.isFocusTraversable()) {
                Ui.styled(button, "autofocus");
            }
            button.setOnAction(event -> shown.open().accept(day));
            add(button, place % WEEK, place++ / WEEK);
        }
    }
}
