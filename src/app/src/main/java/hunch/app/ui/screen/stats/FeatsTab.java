package hunch.app.ui.screen.stats;

import hunch.app.messages.Messages;
import hunch.app.model.Feat;
import hunch.app.ui.mvvm.Templated;
import hunch.core.coach.Coach;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every feat, earned or not yet. */
public record FeatsTab(Messages messages, Map<Feat, LocalDate> earned) implements Templated {
    /** One feat, and the day on which it was earned. */
    public record Badge(Messages messages, Feat feat, Optional<LocalDate> day) {
        public Feat getFeat() {
            return feat;
        }

        public boolean isEarned() {
            return day.isPresent();
        }

        public String getName() {
            return messages.name("feat.name", feat);
        }

        public String getTask() {
            return messages.text(Messages.key("feat.task", feat), Coach.GOOD_SKILL);
        }

        public String getStatus() {
            return day.map(messages::day).orElseGet(() -> messages.text("feat.notYet"));
        }
    }

    @Override
    public String template() {
        return "stats/stats-feats";
    }

    public String getHeading() {
        return messages.text("feat.heading", earned.size(), Feat.values().length);
    }

    public List<Badge> getBadges() {
        return Stream.of(Feat.values())
                .map(feat -> new Badge(messages, feat, Optional.ofNullable(earned.get(feat))))
                .toList();
    }
}
