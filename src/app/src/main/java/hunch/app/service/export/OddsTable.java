package hunch.app.service.export;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** A lottery's odds, with a row for each score or pair of scores. The columns are promised for good. */
public record OddsTable(Lottery lottery, @Nullable Tally simulated) implements ExportTable {
    private static final List<String> COLUMNS =
            List.of("matches", "ways", "total", "one_in", "simulated", "extra_matches");

    /** Only a lottery with extra balls has the last column. */
    @Override
    public void forEachRow(IOConsumer<List<?>> rows) throws IOException {
        var odds = new Odds(lottery);
        int width = COLUMNS.size() - (lottery.extraBalls() > 0 ? 0 : 1);
        rows.accept(COLUMNS.subList(0, width));
        for (int matches = 0; matches <= lottery.picks(); matches++) {
            for (int extra = 0; extra <= lottery.extraBalls(); extra++) {
                var score = new Score(matches, extra);
                Object oneIn = odds.oneIn(score).<Object>map(number -> number).orElse("");
                Object count = simulated == null ? "" : count(simulated, score);
                rows.accept(List.of(matches, odds.ways(score), odds.total(), oneIn, count, extra)
                        .subList(0, width));
            }
        }
    }

    // A tally has no place for every match and the bonus ball too, which no ticket can have.
    private long count(Tally tally, Score score) {
        int rank = lottery.scores().indexOf(score);
        return rank < 0 ? 0 : tally.counts().get(rank);
    }
}
