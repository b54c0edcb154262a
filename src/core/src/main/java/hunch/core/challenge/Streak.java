package hunch.core.challenge;

import java.time.LocalDate;
import java.util.Set;

/**
 * Days in a row on which one of the day's dailies was played.
 *
 * @param current the run that ends today, or yesterday while today is still unplayed
 * @param best the longest run
 */
public record Streak(int current, int best) {
    public static Streak of(Set<LocalDate> played, LocalDate today) {
        int best = played.stream()
                .filter(day -> !played.contains(day.plusDays(1)))
                .mapToInt(day -> runEndingOn(day, played))
                .max()
                .orElse(0);
        return new Streak(runEndingOn(played.contains(today) ? today : today.minusDays(1), played), best);
    }

    private static int runEndingOn(LocalDate day, Set<LocalDate> played) {
        int length = 0;
        while (played.contains(day.minusDays(length))) {
            length++;
        }
        return length;
    }
}
