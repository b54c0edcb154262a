package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.service.detective.DetectiveTally;
import hunch.core.coach.Medal;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DetectiveRules;
import java.util.ArrayList;
import java.util.List;

/** The totals of one level or size. */
public record DetectiveStatsRow(Messages messages, DetectiveRules rules, DetectiveTally tally) {
    public String getName() {
        return new DetectiveMessages(messages).name(rules);
    }

    public String getFigures() {
        if (rules instanceof CaseLevel) {
            return messages.text("detective.stats.solved", tally.won(), tally.played());
        }
        var parts = new ArrayList<>(List.of(messages.text("detective.stats.found", tally.won(), tally.played())));
        tally.ticketsToWin().ifPresent(mean -> parts.add(messages.text("detective.stats.tickets", mean)));
        tally.meanSkill().ifPresent(mean -> parts.add(messages.text("detective.skill", Math.round(mean))));
        return String.join(" · ", parts);
    }

    public String getGold() {
        return messages.number(tally.count(Medal.GOLD));
    }

    public String getSilver() {
        return messages.number(tally.count(Medal.SILVER));
    }

    public String getBronze() {
        return messages.number(tally.count(Medal.BRONZE));
    }
}
