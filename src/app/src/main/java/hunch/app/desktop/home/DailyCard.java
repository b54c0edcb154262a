package hunch.app.desktop.home;

import hunch.app.desktop.art.Mood;
import hunch.app.desktop.challenge.Day;
import hunch.app.desktop.challenge.DaySpread;
import hunch.app.desktop.route.Navigator;
import hunch.app.model.Attempt;
import hunch.app.play.DailyRecord;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.challenge.Daily;
import hunch.core.challenge.Streak;
import hunch.core.guess.Round;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Optional;

/** Today's challenge on Home, with the week that ends in it. */
public record DailyCard(Words words, Navigator navigator, DailyRecord record, LocalDate today) {
    public String getLine() {
        GuessWords game = words.about(Daily.rules(today.getDayOfWeek()));
        return first().filter(attempt -> attempt.round().isOver())
                .map(done -> words.text("home.dailyDone", game.outcome(done)))
                .orElseGet(() -> words.text("home.daily", game.range()));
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
            return words.text("home.result");
        }
        return words.text(record.waiting().contains(today) ? "home.continue" : "home.play");
    }

    public String getStreak() {
        Streak streak = record.streak();
        return streak.current() == 0 ? "" : words.text("home.streak", streak.current());
    }

    public DaySpread getWeek() {
        return new DaySpread(
                today.minusDays(6).datesUntil(today.plusDays(1)).map(this::day).toList(),
                0,
                List.of(),
                day -> navigator.go(day.route()));
    }

    void play() {
        navigator.go(day(today).route());
    }

    private Day day(LocalDate date) {
        return Day.of(
                words,
                date,
                date.getDayOfWeek()
                        .getDisplayName(
                                TextStyle.NARROW_STANDALONE, words.language().locale()),
                record,
                today);
    }

    private Optional<Attempt> first() {
        return Optional.ofNullable(record.firstAttempts().get(today));
    }
}
