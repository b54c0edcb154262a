package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.model.Attempt;
import hunch.app.play.DailyRecord;
import hunch.app.play.Days;
import hunch.app.text.GuessWords;
import hunch.core.challenge.Daily;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The challenges of the last week, and of any earlier date. */
public final class DaysViewModel extends EntryDialog {
    /** A day on offer, with its range or how it went. */
    public record Day(LocalDate date, String name, String detail) {}

    private static final int DAYS_ON_OFFER = 8;

    private final DailyRecord record;

    public DaysViewModel(Services services, Navigator navigator, DailyRecord record) {
        super(services, navigator);
        this.record = record;
    }

    @Override
    public String title() {
        return words.text("daily.otherDays");
    }

    public List<Day> days() {
        return Stream.iterate(services.games().today(), date -> date.minusDays(1))
                .limit(DAYS_ON_OFFER)
                .map(this::describe)
                .toList();
    }

    public void play(LocalDate date) {
        navigator.play(services.games().daily(date));
    }

    @Override
    public void play() {
        String typed = entry().get();
        words.problems()
                .ofDay(typed, services.games().today())
                .ifPresentOrElse(
                        feedback()::problem, () -> play(Days.parse(typed).orElseThrow()));
    }

    private Day describe(LocalDate date) {
        GuessWords game = words.about(Daily.rules(date.getDayOfWeek()));
        Attempt first = record.firstAttempts().get(date);
        return new Day(date, words.day(date), first == null ? game.range() : game.outcome(first));
    }
}
