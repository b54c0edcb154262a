package hunch.app.service.stats;

import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.store.DetectiveRepository;
import hunch.app.store.History;
import hunch.core.challenge.Streak;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How each daily has gone, and the streak of days on which any was played on time. */
public final class DailyRecord {
    public static final DailyRecord NONE = new DailyRecord(List.of(), LocalDate.EPOCH);

    private final Map<LocalDate, List<DailyResult>> byDay;
    private final Set<LocalDate> daysOnTime;
    private final Streak streak;

    private DailyRecord(List<DailyResult> results, LocalDate today) {
        byDay = results.stream().collect(Collectors.groupingBy(DailyResult::day));
        daysOnTime = results.stream()
                .filter(DailyResult::onTime)
                .map(DailyResult::day)
                .collect(Collectors.toSet());
        streak = Streak.of(daysOnTime, today);
    }

    static DailyRecord read(History history, LocalDate today) {
        return new DailyRecord(
                Stream.concat(history.rounds().dailies().stream(), new DetectiveRepository(history).dailies().stream())
                        .toList(),
                today);
    }

    public DailyResult result(DailyKind kind, LocalDate day) {
        return byDay.getOrDefault(day, List.of()).stream()
                .filter(result -> result.kind() == kind)
                .findFirst()
                .orElseGet(() -> DailyResult.unplayed(kind, day));
    }

    /** The day on which a streak first reached this length. */
    Optional<LocalDate> firstStreakOf(int days) {
        return daysOnTime.stream()
                .filter(day -> day.minusDays(days - 1L).datesUntil(day).allMatch(daysOnTime::contains))
                .min(Comparator.naturalOrder());
    }

    /** How many of a day's dailies were begun on time and have ended. */
    long finishedOnTime(LocalDate day) {
        return byDay.getOrDefault(day, List.of()).stream()
                .filter(result -> result.onTime() && result.state() == DailyResult.State.FINISHED)
                .count();
    }

    public Streak streak() {
        return streak;
    }
}
