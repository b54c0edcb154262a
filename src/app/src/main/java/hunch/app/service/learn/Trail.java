package hunch.app.service.learn;

import hunch.core.coach.Medal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The medals that a player has earned along the trail. */
public record Trail(Map<Lesson, Medal> medals) {

    public static final Trail NEW = new Trail(Map.of());

    public boolean isNew() {
        return medals.isEmpty();
    }

    /** The step to do next, or nothing once all are passed. */
    public Optional<Lesson> next() {
        return new Progress.Standing(medals.keySet(), 0).suggestion();
    }

    /** The medals of the last steps that were passed, in the trail's order. */
    public List<Medal> lastMedals(int most) {
        List<Medal> all = List.copyOf(new TreeMap<>(medals).values());
        return all.subList(Math.max(0, all.size() - most), all.size());
    }
}
