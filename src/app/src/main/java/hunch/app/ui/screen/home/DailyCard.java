package hunch.app.ui.screen.home;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.service.stats.DailyRecord;
import hunch.app.ui.art.Mood;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.screen.challenge.CalendarDay;
import hunch.app.ui.screen.challenge.DayLayout;
import hunch.core.challenge.Daily;
import hunch.core.challenge.Streak;
import hunch.core.guess.Round;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Optional;

/** Today's challenge on Home, with the week that ends in it. */
public record DailyCard(Messages messages, Navigator navigator, DailyRecord record, LocalDate today) {
    public String getLine() {
        GuessMessages game = messages.about(Daily.rules(today.getDayOfWeek()));
        return first().filter(attempt -> attempt.round().isOver())
                .map(done -> messages.text("home.dailyDone", game.outcome(done)))
                .orElseGet(() -> messages.text("home.daily", game.range()));
    }

    public Mood getMood() {
        return switch (first().map(attempt -> attempt.round().status()).orElse(Round.Status.PLAYING)) {
            case PLAYING -> Mood.SMUG;
            case WON -> Mood.CAUGHT;
            case LOST -> Mood.HAPPY;
        };
    }

    public String getPlayLabel() {
        if (first().filter(attempt -> attempt.round().isOver()).isPresent()) {
            return messages.text("home.result");
        }
        return messages.text(record.waiting().contains(today) ? "home.continue" : "home.play");
    }

    public String getStreak() {
        Streak streak = record.streak();
        return streak.current() == 0 ? "" : messages.text("home.streak", streak.current());
    }

    public DayLayout getWeek() {
        return new DayLayout(
                today.minusDays(6).datesUntil(today.plusDays(1)).map(this::day).toList(),
                0,
                List.of(),
                day -> navigator.go(day.route()));
    }

    void play() {
        navigator.go(day(today).route());
    }

    private CalendarDay day(LocalDate date) {
        return CalendarDay.of(
                messages,
                date,
                date.getDayOfWeek()
                        .getDisplayName(
                                TextStyle.NARROW_STANDALONE, messages.language().locale()),
                record,
                today);
    }

    private Optional<Attempt> first() {
        return Optional.ofNullable(record.firstAttempts().get(today));
    }
}
