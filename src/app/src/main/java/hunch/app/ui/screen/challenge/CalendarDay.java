package hunch.app.ui.screen.challenge;

import hunch.app.model.DailyResult;
import java.time.LocalDate;
import java.util.List;

/** One day of the calendar, with the result of each of its dailies. */
public record CalendarDay(LocalDate date, String label, String spoken, List<DailyResult> results) {}
