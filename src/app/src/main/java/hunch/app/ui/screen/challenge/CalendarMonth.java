package hunch.app.ui.screen.challenge;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;

/** The days of one month, under the names of the weekdays from Monday. */
public record CalendarMonth(String name, List<String> weekdays, List<CalendarDay> days, LocalDate today) {
    public String getName() {
        return name;
    }

    public boolean isLatest() {
        return YearMonth.from(days.get(0).date()).equals(YearMonth.from(today));
    }
}
