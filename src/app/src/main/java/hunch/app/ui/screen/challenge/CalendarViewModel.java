package hunch.app.ui.screen.challenge;

import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.service.launch.DayParser;
import hunch.app.service.stats.DailyRecord;
import hunch.app.service.stats.Records;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A month of dailies with their medals. One day is chosen, and its dailies can be opened. */
public final class CalendarViewModel extends ViewModel {
    private final LocalDate today;
    private final Field entry = new Field();
    private final ObjectProperty<DailyRecord> record = new SimpleObjectProperty<>(DailyRecord.NONE);
    private final ObjectProperty<LocalDate> chosen = new SimpleObjectProperty<>();
    private final ObservableValue<CalendarMonth> month =
            Bindings.createObjectBinding(this::describeMonth, record, chosen);
    private final ObservableValue<List<DailyButton>> dailies =
            Bindings.createObjectBinding(() -> dailiesOn(chosen.get()), record, chosen);
    private final ObservableValue<String> dayName = chosen.map(messages::day);
    private final ObservableValue<String> streak = record.map(now -> messages.text(
            "calendar.streak", now.streak().current(), now.streak().best()));

    public CalendarViewModel(ViewContext context, Records records, LocalDate today) {
        super(context);
        this.today = today;
        chosen.set(today);
        whenDone(records.dailies(), record::set);
    }

    @Override
    public String getTitle() {
        return messages.text("calendar.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.DAILIES;
    }

    public Field getEntry() {
        return entry;
    }

    public CalendarMonth getMonth() {
        return month.getValue();
    }

    public ObservableValue<CalendarMonth> monthProperty() {
        return month;
    }

    public ObservableValue<LocalDate> chosen() {
        return chosen;
    }

    public String getDayName() {
        return dayName.getValue();
    }

    public ObservableValue<String> dayNameProperty() {
        return dayName;
    }

    public List<DailyButton> getDailies() {
        return dailies.getValue();
    }

    public ObservableValue<List<DailyButton>> dailiesProperty() {
        return dailies;
    }

    public String getStreak() {
        return streak.getValue();
    }

    public ObservableValue<String> streakProperty() {
        return streak;
    }

    /** A day that has not come yet chooses today. */
    public void choose(LocalDate day) {
        chosen.set(day.isAfter(today) ? today : day);
    }

    public void earlier() {
        choose(chosen.get().minusMonths(1));
    }

    public void later() {
        choose(chosen.get().plusMonths(1));
    }

    public void chooseTyped() {
        messages.problems()
                .ofDay(entry.getText(), today)
                .ifPresentOrElse(
                        entry::problem,
                        () -> choose(DayParser.parse(entry.getText()).orElseThrow()));
    }

    private CalendarMonth describeMonth() {
        LocalDate first = chosen.get().withDayOfMonth(1);
        return new CalendarMonth(
                messages.date("calendar.monthPattern", first),
                Stream.of(DayOfWeek.values())
                        .map(day -> day.getDisplayName(
                                TextStyle.SHORT_STANDALONE, messages.language().locale()))
                        .toList(),
                first.datesUntil(first.plusMonths(1)).map(this::describeDay).toList(),
                today);
    }

    private CalendarDay describeDay(LocalDate date) {
        List<DailyButton> all = dailiesOn(date);
        String spoken = Stream.concat(
                        Stream.of(messages.day(date)),
                        all.stream()
                                .filter(daily -> daily.result().state() != DailyResult.State.UNPLAYED)
                                .map(DailyButton::getSpoken))
                .collect(Collectors.joining(". "));
        return new CalendarDay(
                date,
                messages.number(date.getDayOfMonth()),
                spoken,
                all.stream().map(DailyButton::result).toList());
    }

    private List<DailyButton> dailiesOn(LocalDate date) {
        return Stream.of(DailyKind.values())
                .map(kind -> new DailyButton(messages, navigator, record.get().result(kind, date)))
                .toList();
    }
}
