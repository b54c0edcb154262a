package hunch.app.desktop.challenge;

import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Route;
import hunch.app.model.Attempt;
import hunch.app.play.DailyRecord;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.challenge.Daily;
import java.time.LocalDate;

/** A day's challenge on the calendar or in the week, and how it went. */
public record Day(LocalDate date, String label, String spoken, Standing standing, boolean today, Route route) {
    /** Each has a sign as well as a colour. */
    public enum Standing {
        WON,
        LOST,
        BEGUN,
        UNPLAYED,
        FUTURE
    }

    public static Day of(Words words, LocalDate date, String label, DailyRecord record, LocalDate today) {
        Attempt first = record.firstAttempts().get(date);
        GuessWords game = words.about(Daily.rules(date.getDayOfWeek()));
        String spoken = words.text("common.about", words.day(date), first == null ? game.range() : game.outcome(first));
        Standing standing = date.isAfter(today) ? Standing.FUTURE : Standing.UNPLAYED;
        Route route = new FrontRoute.Daily(date);
        if (first != null) {
            standing = switch (first.round().status()) {
                case WON -> Standing.WON;
                case LOST -> Standing.LOST;
                case PLAYING -> record.waiting().contains(date) ? Standing.BEGUN : Standing.LOST;
            };
            route = first.round().isOver() ? new FrontRoute.Reopen(first) : route;
        }
        return new Day(date, label, spoken, standing, date.equals(today), route);
    }
}
