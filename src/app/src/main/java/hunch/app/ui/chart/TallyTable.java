package hunch.app.ui.chart;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Sets how often each score came beside what the odds predict.
 *
 * @param oddsHidden whether every exact figure is kept back, for a class that has yet to predict
 */
public record TallyTable(Messages messages, Lottery lottery, boolean stretched, boolean oddsHidden) {

    /** On a plain scale, with the odds. */
    public static BarTable of(Messages messages, Lottery lottery, Tally tally) {
        return new TallyTable(messages, lottery, false, false).counts(tally, tally.draws(), false);
    }

    /**
     * A row for each score.
     *
     * @param draws how many the prediction is for, which before a run is the number planned
     * @param orMore whether a row also counts those below it
     */
    public BarTable counts(Tally tally, long draws, boolean orMore) {
        var odds = new Odds(lottery);
        LottoMessages lotto = messages.about(lottery);
        List<Score> scores = lottery.scores();
        var rows = new ArrayList<BarTable.Row>();
        for (int rank = 0; rank < scores.size(); rank++) {
            BigInteger ways = orMore ? odds.waysAtLeast(scores.get(rank)) : odds.ways(scores.get(rank));
            long count = orMore ? tally.atLeast(rank) : tally.counts().get(rank);
            double expected = odds.share(ways) * draws;
            rows.add(new BarTable.Row(
                    name(scores, rank),
                    List.of(count),
                    figure(count, tally),
                    marker(expected),
                    List.of(exact(lotto.sizes().expected(expected)), exact(lotto.oneIn(odds, ways)))));
        }
        return table(
                orMore ? "scores.atLeast" : "scores.matches",
                List.of(column("scores.expected", BarTable.Key.MARKER), column("scores.odds", BarTable.Key.NONE)),
                rows,
                draws);
    }

    /** Two tickets' tallies of the same draws. */
    public BarTable pair(Tally first, Tally second, long draws) {
        var odds = new Odds(lottery);
        List<Score> scores = lottery.scores();
        var rows = new ArrayList<BarTable.Row>();
        for (int rank = 0; rank < scores.size(); rank++) {
            List<Long> counts =
                    List.of(first.counts().get(rank), second.counts().get(rank));
            rows.add(new BarTable.Row(
                    name(scores, rank),
                    counts,
                    "",
                    marker(odds.chance(scores.get(rank)) * draws),
                    counts.stream().map(count -> figure(count, first)).toList()));
        }
        return table(
                "scores.matches",
                List.of(column("scores.yours", BarTable.Key.FIRST), column("scores.rival", BarTable.Key.SECOND)),
                rows,
                draws);
    }

    private BarTable table(String corner, List<BarTable.Column> columns, List<BarTable.Row> rows, long draws) {
        double most = rows.stream()
                .mapToDouble(row -> Math.max(row.marker().orElse(0), (double) Collections.max(row.bars())))
                .filter(length -> length > 0)
                .max()
                .orElse((double) draws);
        SizeMessages sizes = messages.about(lottery).sizes();
        Axis axis = stretched ? Axis.stretched(most, sizes::brief) : Axis.ofCounts(most, sizes::brief);
        return new BarTable(rows.size() == 2 ? "" : messages.text(corner), axis, columns, rows);
    }

    // Beside a die's ticket of 1, rows called 0 and 1 would read as its faces.
    private String name(List<Score> scores, int rank) {
        return scores.size() == 2
                ? messages.text("lab.hitOrMiss", rank)
                : messages.about(lottery).score(scores.get(rank));
    }

    private BarTable.Column column(String key, BarTable.Key sign) {
        return new BarTable.Column(messages.text(key), sign);
    }

    private String figure(long count, Tally tally) {
        return tally.draws() == 0 ? "" : messages.number(count);
    }

    private String exact(String figure) {
        return oddsHidden ? "?" : figure;
    }

    private OptionalDouble marker(double expected) {
        return oddsHidden ? OptionalDouble.empty() : OptionalDouble.of(expected);
    }
}
