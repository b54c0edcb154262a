package hunch.app.desktop.lab;

import hunch.app.text.LottoWords;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.stream.IntStream;

/** One score: what happened beside what the odds predict, as text for a table and as numbers for a chart. */
public record ScoreRow(
        int score, String odds, String expectedText, String happenedText, double expected, long happened) {
    /** The prediction is for {@code draws}, which before a run is the number planned. */
    public static List<ScoreRow> of(Words words, Lottery lottery, Tally tally, long draws) {
        var odds = new Odds(lottery);
        LottoWords lotto = words.about(lottery);
        return IntStream.rangeClosed(0, lottery.picks())
                .mapToObj(score -> {
                    double expected = odds.chance(score) * draws;
                    long happened = tally.counts().get(score);
                    return new ScoreRow(
                            score,
                            lotto.oneIn(odds, score),
                            lotto.expected(expected),
                            words.number(happened),
                            expected,
                            happened);
                })
                .toList();
    }
}
