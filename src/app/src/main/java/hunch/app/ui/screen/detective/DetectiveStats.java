package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.stats.Statistics;
import hunch.app.ui.mvvm.ActionItem;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import java.util.List;
import java.util.stream.Stream;

/** Detective's part of Stats: a line for each level and size that was played, and the latest games. */
public record DetectiveStats(Messages messages, Navigator navigator, DetectiveRecord record) implements Templated {
    @Override
    public String template() {
        return "detective/detective-stats";
    }

    public List<DetectiveStatsRow> getRows() {
        return Stream.concat(
                        Stream.of(CaseLevel.values())
                                .map(level -> new DetectiveStatsRow(messages, level, record.at(level))),
                        DrawSize.forRounds().stream()
                                .map(size -> new DetectiveStatsRow(messages, TicketRules.of(size), record.at(size))))
                .filter(row -> row.tally().played() > 0)
                .toList();
    }

    /** Pressing one opens its result, from which Review and Share are reached. */
    public List<ActionItem> getLatest() {
        return record.games().stream()
                .limit(Statistics.LISTED)
                .map(this::listed)
                .toList();
    }

    private ActionItem listed(DetectiveAttempt game) {
        var detective = new DetectiveMessages(messages);
        DetectiveStart start = game.start();
        return new ActionItem(
                detective.name(start.setup().rules()),
                (start.day() == null ? "" : messages.day(start.day()) + "\n")
                        + detective.outcome(game)
                        + (start.origin().counts() ? "" : " · " + messages.text("detective.stats.uncounted")),
                () -> navigator.go(new Route.PlayDetective(start)));
    }
}
