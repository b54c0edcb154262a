package hunch.app.desktop.stats;

import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.play.Statistics;
import hunch.app.play.Trend;
import hunch.app.play.learn.Lesson;
import hunch.app.text.Words;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers "am I getting better?": skill over time against each opponent, and the commonest mistake. */
public final class ProgressSheet {
    /** Skill over time against one opponent, or in the dailies. */
    public record Track(Words words, Host host, String name, Trend trend) {
        public Host getHost() {
            return host;
        }

        public String getName() {
            return name;
        }

        public String getRounds() {
            return words.text("stats.rounds", trend.skills().size());
        }

        public String getLatest() {
            return trend.skills().isEmpty() ? words.text("stats.none") : words.number(trend.latest());
        }

        public Trend.Direction getDirection() {
            return trend.direction();
        }

        public String getChange() {
            return trend.skills().isEmpty() ? "" : words.text(Words.key("stats.change", getDirection()), trend.first());
        }

        public List<Integer> getPoints() {
            return trend.points();
        }

        public String getSpoken() {
            return words.text(
                    "stats.chartSpoken", getPoints().stream().map(words::number).collect(Collectors.joining(", ")));
        }
    }

    private final Words words;
    private final Navigator navigator;
    private final Optional<Statistics.Habit> habit;
    private final List<Track> tracks = new ArrayList<>();
    private final Track longest;

    ProgressSheet(Words words, Navigator navigator, Statistics.Progress progress) {
        this.words = words;
        this.navigator = navigator;
        this.habit = progress.habit();
        progress.opponents()
                .forEach((host, trend) -> tracks.add(new Track(words, host, words.name("stats.against", host), trend)));
        tracks.add(new Track(words, Host.LIAR, words.text("stats.inDailies"), progress.dailies()));
        longest = Collections.max(
                tracks, Comparator.comparingInt(track -> track.trend().skills().size()));
    }

    public String getAnswer() {
        return words.name("stats.answer", longest.getDirection());
    }

    /** The answer rests on the opponent who was played most. */
    public String getEvidence() {
        Trend trend = longest.trend();
        return trend.direction() == Trend.Direction.TOO_EARLY
                ? words.text(
                        "stats.playMore", Trend.ENOUGH_ROUNDS - trend.skills().size())
                : words.text("stats.evidence", longest.name(), trend.first(), trend.latest(), trend.compared());
    }

    public List<Track> getOpponents() {
        return tracks;
    }

    public boolean isHabitShown() {
        return habit.isPresent();
    }

    public String getHabit() {
        return habit.map(found -> words.text(
                        "stats.habit", words.name("mistake.name", found.mistake()), found.rounds(), found.outOf()))
                .orElse("");
    }

    public String getTip() {
        return habit.map(found -> words.name("mistake.tip", found.mistake())).orElse("");
    }

    public String getLesson() {
        return habit.map(found ->
                        words.text("review.learn", words.name("learn.lesson", Lesson.teaching(found.mistake()))))
                .orElse("");
    }

    public void learn() {
        habit.ifPresent(found -> navigator.go(new LearnRoute.Teach(found.mistake())));
    }
}
