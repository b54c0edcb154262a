package hunch.app.service.stats;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.store.History;
import hunch.core.challenge.Streak;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the history says about the daily challenge: each day's first attempt, the days that wait, and the streak. */
public record DailyRecord(Map<LocalDate, Attempt> firstAttempts, Set<LocalDate> waiting, Streak streak) {
    public static final DailyRecord NONE = new DailyRecord(Map.of(), Set.of(), new Streak(0, 0));

    static DailyRecord read(History history, LocalDate today) {
        var attempts = new HashMap<LocalDate, Attempt>();
        var onTime = new HashSet<LocalDate>();
        for (Attempt attempt : history.rounds().dailies()) {
            LocalDate day = Objects.requireNonNull(attempt.day());
            attempts.putIfAbsent(day, attempt);
            if (attempt.origin() == Origin.DAILY) {
                onTime.add(day);
            }
        }
        Set<LocalDate> waiting = history.rounds().unfinished().stream()
                .flatMap(attempt -> Stream.ofNullable(attempt.day()))
                .collect(Collectors.toSet());
        return new DailyRecord(attempts, waiting, Streak.of(onTime, today));
    }
}
