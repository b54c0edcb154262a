package hunch.app.service.stats;

import hunch.app.model.Feat;
import hunch.app.model.Origin;
import hunch.app.store.History;
import hunch.app.store.Totals;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The feats that a history has earned. */
final class Feats {
    private static final int WEEK = 7;

    private final Map<Feat, Totals.Win> wins;
    private final DailyRecord dailies;

    Feats(History history, LocalDate today) {
        wins = history.totals().firstWins();
        dailies = DailyRecord.read(history, today);
    }

    /** The day on which each was first earned. */
    Map<Feat, LocalDate> days() {
        var days = new EnumMap<Feat, LocalDate>(Feat.class);
        wins.forEach((feat, win) -> days.put(feat, win.day()));
        dailies.firstStreakOf(WEEK).ifPresent(day -> days.put(Feat.WEEK, day));
        return days;
    }

    List<Feat> earnedBy(String token, Origin origin, @Nullable LocalDate date) {
        var earned = new ArrayList<>(wins.keySet());
        earned.removeIf(feat -> !Objects.requireNonNull(wins.get(feat)).token().equals(token));
        if (origin == Origin.DAILY) {
            dailies.firstStreakOf(WEEK)
                    .filter(day -> day.equals(date) && dailies.finishedOnTime(day) == 1)
                    .ifPresent(day -> earned.add(Feat.WEEK));
        }
        return earned;
    }
}
