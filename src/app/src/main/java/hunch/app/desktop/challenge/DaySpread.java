package hunch.app.desktop.challenge;

import java.util.List;
import java.util.function.Consumer;

/** Days to lay out in rows of seven: the column of the first, any headings over the columns, and what a press does. */
public record DaySpread(List<Day> days, int firstColumn, List<String> headings, Consumer<Day> open) {}
