package hunch.app.service.stats;

import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.store.DetectiveRepository;
import hunch.app.store.History;
import hunch.core.challenge.Streak;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How each daily has gone, and the streak of days on which any was played on time. */
public final class DailyRecord {
    public static final DailyRecord NONE = new DailyRecord(List.of(), LocalDate.EPOCH);

    private final Map<LocalDate, List<DailyResult>> byDay;
    private final Streak streak;

    private DailyRecord(List<DailyResult> results, LocalDate today) {
        byDay = results.stream().collect(Collectors.groupingBy(DailyResult::day));
        streak = Streak.of(
                results.stream()
                        .filter(DailyResult::onTime)
                        .map(DailyResult::day)
                        .collect(Collectors.toSet()),
                today);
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

    public Streak streak() {
        return streak;
    }
}
