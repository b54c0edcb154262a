package hunch.app.ui.screen.challenge;

import hunch.app.ui.control.Nodes;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** Days in rows of seven. Pressing one opens its challenge. */
public final class DayGrid extends GridPane {

    private static final int WEEK = 7;

    private final ObjectProperty<DayLayout> days = new SimpleObjectProperty<>();

    public DayGrid() {
        Nodes.styled(this, "day-grid");
        days.subscribe((was, now) -> show(now));
    }

    public ObjectProperty<DayLayout> daysProperty() {
        return days;
    }

    public DayLayout getDays() {
        return days.get();
    }

    private void show(DayLayout shown) {
        getChildren().clear();
        for (String heading : shown.headings()) {
            add(
                    Nodes.styled(new Label(heading), "comment", "weekday"),
                    getChildren().size(),
                    0);
        }
        int place = shown.headings().size() + shown.firstColumn();
        for (CalendarDay day : shown.days()) {
            var button = Nodes.styled(new Button(day.label(), Nodes.styled(new Region(), "sign")), "day");
            Nodes.setState(button, day.standing());
            Nodes.setState(button, "today", day.today());
            button.setAccessibleText(day.spoken());
            button.setDisable(day.standing() == CalendarDay.Standing.FUTURE);
            // The keyboard reaches the week's days through the calendar.
            button.setFocusTraversable(!shown.headings().isEmpty());
            if (day.today() && button.isFocusTraversable()) {
                Nodes.styled(button, "autofocus");
            }
            button.setOnAction(event -> shown.open().accept(day));
            add(button, place % WEEK, place++ / WEEK);
        }
    }
}
