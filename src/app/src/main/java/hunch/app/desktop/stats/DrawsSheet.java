package hunch.app.desktop.stats;

import hunch.app.desktop.lab.ScoreRows;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;

/** The draws of one lottery, beside what the odds predict. */
public record DrawsSheet(Words words, Lottery lottery, Tally tally) {
    public String getHeading() {
        return words.text("stats.draws", tally.draws());
    }

    public ScoreRows getRows() {
        return ScoreRows.of(words, lottery, tally);
    }
}
