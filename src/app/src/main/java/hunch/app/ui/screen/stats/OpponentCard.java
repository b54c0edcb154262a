package hunch.app.ui.screen.stats;

import hunch.app.messages.Messages;
import hunch.app.service.stats.Statistics;
import hunch.app.service.stats.Trend;
import hunch.app.ui.chart.Chart;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** The medals won against one opponent, and skill over time. */
public final class OpponentCard {
    /** How many of one medal. */
    public record MedalCount(Medal medal, String count, String spoken, boolean won) {
        public Medal getMedal() {
            return medal;
        }

        public String getCount() {
            return count;
        }

        public String getSpoken() {
            return spoken;
        }

        public boolean isWon() {
            return won;
        }
    }

    private final Messages messages;
    private final Host host;
    private final Statistics.Opponent record;
    private final ObservableValue<Chart> chart;

    OpponentCard(Messages messages, Host host, Statistics.Opponent record, RandomSkill random) {
        this.messages = messages;
        this.host = host;
        this.record = record;
        Chart line = Chart.ofSeries(record.trend().points(), 100);
        chart = random.under(record.latestRules())
                .map(skill -> skill.isEmpty()
                        ? line
                        : line.withLevel(skill.getAsInt(), "")
                                .withCaption(messages.text("stats.random", skill.getAsInt())));
    }

    public Host getHost() {
        return host;
    }

    public String getName() {
        return messages.name("stats.against", host);
    }

    public String getRounds() {
        return messages.text("stats.rounds", record.rounds());
    }

    public List<MedalCount> getMedals() {
        return Stream.of(Medal.GOLD, Medal.SILVER, Medal.BRONZE)
                .map(medal -> {
                    String count = messages.number(record.count(medal));
                    return new MedalCount(
                            medal,
                            count,
                            messages.text("common.about", messages.name("medal.name", medal), count),
                            record.count(medal) > 0);
                })
                .toList();
    }

    public String getSkill() {
        return messages.text(
                "stats.skillNow",
                trend().skills().isEmpty() ? messages.text("stats.none") : messages.number(trend().latest()));
    }

    public Trend.Direction getDirection() {
        return trend().direction();
    }

    public String getChange() {
        return trend().skills().isEmpty()
                ? ""
                : messages.text(Messages.key("stats.change", getDirection()), trend().first());
    }

    public Chart getChart() {
        return chart.getValue();
    }

    public ObservableValue<Chart> chartProperty() {
        return chart;
    }

    public String getSpoken() {
        return messages.text(
                "stats.chartSpoken",
                trend().points().stream().map(messages::number).collect(Collectors.joining(", ")));
    }

    Trend trend() {
        return record.trend();
    }

    int medalsWon() {
        return record.rounds() - record.count(Medal.NONE);
    }
}
