package hunch.app.play;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.store.History;
import hunch.core.challenge.Streak;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;

/** What the history says about the daily challenge: each day's first attempt, and the streak. */
public record DailyRecord(Map<LocalDate, Attempt> firstAttempts, Streak streak) {
    static DailyRecord read(History history, LocalDate today) {
        var attempts = new HashMap<LocalDate, Attempt>();
        var onTime = new HashSet<LocalDate>();
        for (Attempt attempt : history.dailies()) {
            LocalDate day = Objects.requireNonNull(attempt.day());
            attempts.putIfAbsent(day, attempt);
            if (attempt.origin() == Origin.DAILY) {
                onTime.add(day);
            }
        }
        return new DailyRecord(attempts, Streak.of(onTime, today));
    }
}
