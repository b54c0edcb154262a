package hunch.app.ui.screen.stats;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.stats.Statistics;
import hunch.app.service.stats.Trend;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers "am I getting better?": skill over time against each opponent, and the commonest mistake. */
public final class ProgressTab {
    /** Skill over time against one opponent, or in the dailies. */
    public record Track(Messages messages, Host host, String name, Trend trend) {
        public Host getHost() {
            return host;
        }

        public String getName() {
            return name;
        }

        public String getRounds() {
            return messages.text("stats.rounds", trend.skills().size());
        }

        public String getLatest() {
            return trend.skills().isEmpty() ? messages.text("stats.none") : messages.number(trend.latest());
        }

        public Trend.Direction getDirection() {
            return trend.direction();
        }

        public String getChange() {
            return trend.skills().isEmpty()
                    ? ""
                    : messages.text(Messages.key("stats.change", getDirection()), trend.first());
        }

        public Chart getChart() {
            return Chart.ofSeries(trend.points(), 100).withLevel(Coach.GOOD_SKILL, "");
        }

        public String getSpoken() {
            return messages.text(
                    "stats.chartSpoken",
                    trend.points().stream().map(messages::number).collect(Collectors.joining(", ")));
        }
    }

    private final Messages messages;
    private final Navigator navigator;
    private final Optional<Statistics.Habit> habit;
    private final List<Track> tracks = new ArrayList<>();
    private final Track longest;

    ProgressTab(Messages messages, Navigator navigator, Statistics.Progress progress) {
        this.messages = messages;
        this.navigator = navigator;
        this.habit = progress.habit();
        progress.opponents()
                .forEach((host, trend) ->
                        tracks.add(new Track(messages, host, messages.name("stats.against", host), trend)));
        tracks.add(new Track(messages, Host.LIAR, messages.text("stats.inDailies"), progress.dailies()));
        longest = Collections.max(
                tracks, Comparator.comparingInt(track -> track.trend().skills().size()));
    }

    public String getAnswer() {
        return messages.name("stats.answer", longest.getDirection());
    }

    /** The answer rests on the opponent who was played most. */
    public String getEvidence() {
        Trend trend = longest.trend();
        return trend.direction() == Trend.Direction.TOO_EARLY
                ? messages.text(
                        "stats.playMore", Trend.ENOUGH_ROUNDS - trend.skills().size())
                : messages.text("stats.evidence", longest.name(), trend.first(), trend.latest(), trend.compared());
    }

    public List<Track> getOpponents() {
        return tracks;
    }

    public boolean isHabitShown() {
        return habit.isPresent();
    }

    public String getHabit() {
        return habit.map(found -> messages.text(
                        "stats.habit", messages.name("mistake.name", found.mistake()), found.rounds(), found.outOf()))
                .orElse("");
    }

    public String getTip() {
        return habit.map(found -> messages.name("mistake.tip", found.mistake())).orElse("");
    }

    public String getLesson() {
        return habit.map(found ->
                        messages.text("review.learn", messages.name("learn.lesson", Lesson.teaching(found.mistake()))))
                .orElse("");
    }

    public void learn() {
        habit.ifPresent(found -> navigator.go(new Route.LearnStep(Lesson.teaching(found.mistake()))));
    }
}
