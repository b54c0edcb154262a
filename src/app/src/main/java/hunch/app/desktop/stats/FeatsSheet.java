package hunch.app.desktop.stats;

import hunch.app.model.Feat;
import hunch.app.text.Words;
import hunch.core.coach.Coach;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every feat, earned or not yet. */
public record FeatsSheet(Words words, Map<Feat, LocalDate> earned) {
    /** One feat, and the day on which it was earned. */
    public record Medal(Words words, Feat feat, Optional<LocalDate> day) {
        public Feat getFeat() {
            return feat;
        }

        public boolean isEarned() {
            return day.isPresent();
        }

        public String getName() {
            return words.name("feat.name", feat);
        }

        public String getTask() {
            return words.text(Words.key("feat.task", feat), Coach.GOOD_SKILL);
        }

        public String getStatus() {
            return day.map(words::day).orElseGet(() -> words.text("feat.notYet"));
        }
    }

    public String getHeading() {
        return words.text("feat.heading", earned.size(), Feat.values().length);
    }

    public List<Medal> getMedals() {
        return Stream.of(Feat.values())
                .map(feat -> new Medal(words, feat, Optional.ofNullable(earned.get(feat))))
                .toList();
    }
}
