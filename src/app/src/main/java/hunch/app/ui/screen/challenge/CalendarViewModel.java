package hunch.app.ui.screen.challenge;

import hunch.app.service.launch.DayParser;
import hunch.app.service.stats.DailyRecord;
import hunch.app.service.stats.Records;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The challenges of a month, with how each went, and the way to any earlier date. */
public final class CalendarViewModel extends ViewModel {
    /** The month on show. */
    public final class Month {
        private final YearMonth month;
        private final DailyRecord record;

        Month(YearMonth month, DailyRecord record) {
            this.month = month;
            this.record = record;
        }

        public String getName() {
            return messages.date("calendar.monthPattern", month);
        }

        public boolean isLatest() {
            return month.equals(YearMonth.from(today));
        }

        public DayLayout getDays() {
            return new DayLayout(
                    month.atDay(1)
                            .datesUntil(month.plusMonths(1).atDay(1))
                            .map(date -> CalendarDay.of(
                                    messages, date, messages.number(date.getDayOfMonth()), record, today))
                            .toList(),
                    month.atDay(1).getDayOfWeek().getValue() - 1,
                    Stream.of(DayOfWeek.values())
                            .map(day -> day.getDisplayName(
                                    TextStyle.SHORT_STANDALONE,
                                    messages.language().locale()))
                            .toList(),
                    day -> navigator.go(day.route()));
        }
    }

    private final LocalDate today;
    private final Field entry = new Field();
    private final ObjectProperty<Month> month;

    public CalendarViewModel(ViewContext context, Records records, LocalDate today) {
        super(context);
        this.today = today;
        month = new SimpleObjectProperty<>(new Month(YearMonth.from(today), DailyRecord.NONE));
        whenDone(records.dailies(), record -> month.set(new Month(month.get().month, record)));
    }

    @Override
    public String getTitle() {
        return messages.text("daily.otherDays");
    }

    public Field getEntry() {
        return entry;
    }

    public Month getMonth() {
        return month.get();
    }

    public ObservableValue<Month> monthProperty() {
        return month;
    }

    public void earlier() {
        turn(-1);
    }

    public void later() {
        if (!month.get().isLatest()) {
            turn(1);
        }
    }

    public void play() {
        messages.problems()
                .ofDay(entry.getText(), today)
                .ifPresentOrElse(
                        entry::problem,
                        () -> navigator.go(
                                new Route.Daily(DayParser.parse(entry.getText()).orElseThrow())));
    }

    private void turn(int months) {
        month.set(new Month(month.get().month.plusMonths(months), month.get().record));
    }
}
