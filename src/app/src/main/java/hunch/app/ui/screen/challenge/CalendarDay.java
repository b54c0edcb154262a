package hunch.app.ui.screen.challenge;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.service.stats.DailyRecord;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Daily;
import java.time.LocalDate;

/** A day's challenge on the calendar or in the week, and how it went. */
public record CalendarDay(LocalDate date, String label, String spoken, Standing standing, boolean today, Route route) {
    /** Each has a sign as well as a colour. */
    public enum Standing {
        WON,
        LOST,
        BEGUN,
        UNPLAYED,
        FUTURE
    }

    public static CalendarDay of(Messages messages, LocalDate date, String label, DailyRecord record, LocalDate today) {
        Attempt first = record.firstAttempts().get(date);
        GuessMessages game = messages.about(Daily.rules(date.getDayOfWeek()));
        String spoken =
                messages.text("common.about", messages.day(date), first == null ? game.range() : game.outcome(first));
        Standing standing = date.isAfter(today) ? Standing.FUTURE : Standing.UNPLAYED;
        Route route = new Route.Daily(date);
        if (first != null) {
            standing = switch (first.round().status()) {
                case WON -> Standing.WON;
                case LOST -> Standing.LOST;
                case PLAYING -> record.waiting().contains(date) ? Standing.BEGUN : Standing.LOST;
            };
            route = first.round().isOver() ? new Route.Reopen(first) : route;
        }
        return new CalendarDay(date, label, spoken, standing, date.equals(today), route);
    }
}
