package hunch.app.desktop.lab;

import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;

/** Until the statistics use {@link ScoreRows}. */
public final class ScoreRow {
    private ScoreRow() {}

    public static ScoreRows of(Words words, Lottery lottery, Tally tally, long draws) {
        return ScoreRows.of(words, lottery, tally);
    }
}
