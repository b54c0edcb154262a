package hunch.app.ui.screen.challenge;

import java.util.List;
import java.util.function.Consumer;

/** Days to lay out in rows of seven: the column of the first, any headings over the columns, and what a press does. */
public record DayLayout(List<CalendarDay> days, int firstColumn, List<String> headings, Consumer<CalendarDay> open) {}
