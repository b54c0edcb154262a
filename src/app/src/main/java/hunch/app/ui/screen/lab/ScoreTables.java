package hunch.app.ui.screen.lab;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.app.ui.screen.lab.ScoreRows.Heading;
import hunch.app.ui.screen.lab.ScoreRows.Row;
import hunch.app.ui.screen.lab.ScoreRows.Sign;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words a lottery's tallies as tables. */
final class ScoreTables {
    private static final int NARROW = 12;
    private static final int WIDE = 18;
    private static final int ROOM_FOR_LAST_TICK = 3;

    private final Messages messages;
    private final LottoMessages lotto;
    private final SizeMessages sizes;
    private final Odds odds;
    private final List<Score> scores;
    private final CountScale.Kind kind;
    private final boolean hidden;
    private final Tally none;

    ScoreTables(Messages messages, Lottery lottery, CountScale.Kind kind, boolean hidden) {
        this.messages = messages;
        this.kind = kind;
        this.hidden = hidden;
        lotto = messages.about(lottery);
        sizes = lotto.sizes();
        odds = new Odds(lottery);
        scores = lottery.scores();
        none = Tally.empty(lottery);
    }

    /** The prediction is for {@code draws}, which before a run is the number planned. */
    ScoreRows counts(Tally tally, long draws, boolean orMore) {
        IntFunction<BigInteger> ways =
                rank -> orMore ? odds.waysAtLeast(scores.get(rank)) : odds.ways(scores.get(rank));
        IntToLongFunction count =
                rank -> orMore ? tally.atLeast(rank) : tally.counts().get(rank);
        CountScale scale =
                scale(rank -> Math.max((double) count.applyAsLong(rank), odds.share(ways.apply(rank)) * draws));
        int countWidth = widthFor(Stream.of(messages.number(draws)));
        int oddsWidth = widthFor(scores.stream().map(score -> lotto.oneIn(odds, score)));
        List<Heading> headings = List.of(
                heading("scores.happened", Sign.FIRST, countWidth + ROOM_FOR_LAST_TICK),
                heading("scores.share", Sign.NONE, NARROW),
                heading("scores.expected", Sign.MARK, countWidth),
                heading("scores.share", Sign.NONE, NARROW),
                heading("scores.odds", Sign.NONE, oddsWidth));
        return table(orMore ? "scores.atLeast" : "scores.matches", headings, scale.ticks(sizes::brief), rank -> {
            long happened = count.applyAsLong(rank);
            double chance = odds.share(ways.apply(rank));
            List<String> cells = List.of(
                    count(happened, tally),
                    share(happened, tally),
                    exact(sizes.expected(chance * draws)),
                    exact(sizes.share(chance)),
                    exact(lotto.oneIn(odds, ways.apply(rank))));
            return new Row(label(rank), cells, List.of(scale.share((double) happened)), mark(scale, chance * draws));
        });
    }

    /** Shares only, since the runs may differ in length. They come newest first, and are shown oldest first. */
    ScoreRows runs(List<Tally> newestFirst) {
        var runs = new ArrayList<>(newestFirst);
        Collections.reverse(runs);
        runs.addAll(Collections.nCopies(ExperimentRunner.RUNS_KEPT - runs.size(), none));
        Stream<Heading> headings =
                runs.stream().map(run -> new Heading(messages.text("scores.run", run.draws()), Sign.NONE, WIDE));
        return table(
                "scores.matches",
                Stream.concat(headings, Stream.of(heading("scores.exact", Sign.NONE, WIDE)))
                        .toList(),
                List.of(),
                rank -> {
                    Stream<String> shares =
                            runs.stream().map(run -> share(run.counts().get(rank), run));
                    String exact = exact(sizes.share(odds.chance(scores.get(rank))));
                    return new Row(
                            label(rank),
                            Stream.concat(shares, Stream.of(exact)).toList(),
                            List.of(),
                            OptionalDouble.empty());
                });
    }

    ScoreRows pair(Tally first, Tally second, long draws) {
        IntToDoubleFunction expected = rank -> odds.chance(scores.get(rank)) * draws;
        CountScale scale = scale(rank -> Math.max(expected.applyAsDouble(rank), (double)
                Math.max(first.counts().get(rank), second.counts().get(rank))));
        List<Heading> headings = List.of(
                heading("scores.yours", Sign.FIRST, WIDE),
                heading("scores.rival", Sign.SECOND, WIDE),
                heading("scores.expected", Sign.MARK, WIDE));
        return table("scores.matches", headings, scale.ticks(sizes::brief), rank -> {
            long yours = first.counts().get(rank);
            long theirs = second.counts().get(rank);
            return new Row(
                    label(rank),
                    List.of(
                            count(yours, first),
                            count(theirs, second),
                            exact(sizes.expected(expected.applyAsDouble(rank)))),
                    List.of(scale.share((double) yours), scale.share((double) theirs)),
                    mark(scale, expected.applyAsDouble(rank)));
        });
    }

    private ScoreRows table(String corner, List<Heading> headings, List<Plot.Tick> ticks, IntFunction<Row> row) {
        return new ScoreRows(
                messages.text(corner),
                headings,
                ticks,
                IntStream.range(0, scores.size()).mapToObj(row).toList());
    }

    private CountScale scale(IntToDoubleFunction longest) {
        return CountScale.fitting(
                kind,
                IntStream.range(0, scores.size()).mapToDouble(longest).max().orElseThrow());
    }

    // What the figures do not need goes to the bars.
    private static int widthFor(Stream<String> figures) {
        return figures.mapToInt(ScoreRows::widthOf).reduce(NARROW, Math::max);
    }

    private Heading heading(String key, Sign sign, int width) {
        return new Heading(messages.text(key), sign, width);
    }

    private String label(int rank) {
        return lotto.score(scores.get(rank));
    }

    private String count(long count, Tally tally) {
        return tally.draws() == 0 ? "" : messages.number(count);
    }

    private String share(long count, Tally tally) {
        return tally.draws() == 0 ? "" : sizes.share((double) count / tally.draws());
    }

    private String exact(String figure) {
        return hidden ? "?" : figure;
    }

    private OptionalDouble mark(CountScale scale, double expected) {
        return hidden ? OptionalDouble.empty() : OptionalDouble.of(scale.share(expected));
    }
}
