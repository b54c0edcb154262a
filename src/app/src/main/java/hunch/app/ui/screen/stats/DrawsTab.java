package hunch.app.ui.screen.stats;

import hunch.app.messages.Messages;
import hunch.app.ui.chart.BarTable;
import hunch.app.ui.chart.TallyTable;
import hunch.app.ui.mvvm.Templated;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;

/** The draws of one lottery, beside what the odds predict. */
public record DrawsTab(Messages messages, Lottery lottery, Tally tally) implements Templated {
    @Override
    public String template() {
        return "stats/stats-draws";
    }

    public String getHeading() {
        return messages.text("stats.draws", tally.draws());
    }

    public BarTable getTable() {
        return TallyTable.of(messages, lottery, tally);
    }
}
