package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Listed;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.model.Attempt;
import hunch.app.play.DailyRecord;
import hunch.app.play.Days;
import hunch.app.play.Records;
import hunch.app.text.GuessWords;
import hunch.core.challenge.Daily;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The challenges of the last week, and of any earlier date. */
public final class DaysViewModel extends ViewModel {
    private static final int DAYS_ON_OFFER = 8;

    private final LocalDate today;
    private final Field entry = new Field();
    private final ObjectProperty<List<Listed>> days = new SimpleObjectProperty<>(List.of());

    public DaysViewModel(Stagehand context, Records records, LocalDate today) {
        super(context);
        this.today = today;
        whenDone(
                records.dailies(),
                record -> days.set(Stream.iterate(today, date -> date.minusDays(1))
                        .limit(DAYS_ON_OFFER)
                        .map(date -> describe(date, record))
                        .toList()));
    }

    @Override
    public String getTitle() {
        return words.text("daily.otherDays");
    }

    public Field getEntry() {
        return entry;
    }

    public List<Listed> getDays() {
        return days.get();
    }

    public ObservableValue<List<Listed>> daysProperty() {
        return days;
    }

    public void play() {
        words.problems()
                .ofDay(entry.getText(), today)
                .ifPresentOrElse(
                        entry::problem,
                        () -> navigator.go(
                                new FrontRoute.Daily(Days.parse(entry.getText()).orElseThrow())));
    }

    private Listed describe(LocalDate date, DailyRecord record) {
        GuessWords game = words.about(Daily.rules(date.getDayOfWeek()));
        Attempt first = record.firstAttempts().get(date);
        return new Listed(
                words.day(date),
                first == null ? game.range() : game.outcome(first),
                () -> navigator.go(new FrontRoute.Daily(date)));
    }
}
