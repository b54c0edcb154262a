package hunch.app.ui.screen.challenge;

import hunch.app.model.DailyResult;
import hunch.app.ui.art.MedalView;
import hunch.app.ui.control.Nodes;
import hunch.core.coach.Medal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.NamedArg;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The calendar's days, in rows of seven. It is one stop for Tab: the arrow keys move between days. */
public final class DayGrid extends GridPane {
    private static final int WEEK = 7;

    private final CalendarViewModel calendar;
    private final Map<LocalDate, Button> buttons = new HashMap<>();

    public DayGrid(@NamedArg("calendar") CalendarViewModel calendar) {
        this.calendar = calendar;
        Nodes.styled(this, "day-grid");
        calendar.monthProperty().subscribe(this::show);
        calendar.chosen().subscribe(() -> markChosen(isFocusWithin()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::move);
    }

    private void move(KeyEvent event) {
        LocalDate from = calendar.chosen().getValue();
        switch (event.getCode()) {
            case LEFT, KP_LEFT -> calendar.choose(from.minusDays(1));
            case RIGHT, KP_RIGHT -> calendar.choose(from.plusDays(1));
            case UP, KP_UP -> calendar.choose(from.minusWeeks(1));
            case DOWN, KP_DOWN -> calendar.choose(from.plusWeeks(1));
            case PAGE_UP -> calendar.earlier();
            case PAGE_DOWN -> calendar.later();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void show(CalendarMonth month) {
        boolean hadFocus = isFocusWithin();
        List<Node> old = List.copyOf(getChildren());
        buttons.clear();
        for (int column = 0; column < WEEK; column++) {
            add(Nodes.styled(new Label(month.weekdays().get(column)), "comment", "weekday"), column, 0);
        }
        int place = WEEK + month.days().get(0).date().getDayOfWeek().getValue() - 1;
        for (CalendarDay day : month.days()) {
            Button button = button(day, month.today());
            buttons.put(day.date(), button);
            add(button, place % WEEK, place++ / WEEK);
        }
        // The old days go last, so that the focus never leaves the grid.
        markChosen(hadFocus);
        getChildren().removeAll(old);
    }

    private Button button(CalendarDay day, LocalDate today) {
        var signs = Nodes.styled(new HBox(), "signs");
        if (day.results().stream().anyMatch(result -> result.state() != DailyResult.State.UNPLAYED)) {
            day.results().forEach(result -> signs.getChildren().add(sign(result)));
        }
        var button = Nodes.styled(new Button(day.label(), signs), "day", "every-click");
        Nodes.setState(button, "today", day.date().equals(today));
        button.setAccessibleText(day.spoken());
        button.setDisable(day.date().isAfter(today));
        button.setOnAction(event -> calendar.choose(day.date()));
        return button;
    }

    private static Node sign(DailyResult result) {
        if (result.medal() != Medal.NONE) {
            return new MedalView(result.medal());
        }
        var sign = Nodes.styled(new Region(), "sign");
        Nodes.setState(sign, result.state());
        return sign;
    }

    private void markChosen(boolean takeFocus) {
        buttons.forEach((date, button) -> {
            boolean chosen = date.equals(calendar.chosen().getValue());
            Nodes.setState(button, "chosen", chosen);
            button.setFocusTraversable(chosen);
            if (chosen && takeFocus) {
                button.requestFocus();
            }
        });
    }
}
