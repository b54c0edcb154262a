package hunch.app.service.export;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes a lottery's odds as CSV, in plain digits whatever the locale. The columns are promised for good. */
public final class OddsCsv {
    private static final List<String> COLUMNS =
            List.of("matches", "ways", "total", "one_in", "simulated", "extra_matches");

    private OddsCsv() {}

    /** A row for each score, or pair of scores. Only a lottery with extra balls has the last column. */
    public static void write(Lottery lottery, @Nullable Tally simulated, Appendable out) throws IOException {
        var odds = new Odds(lottery);
        int width = COLUMNS.size() - (lottery.extraBalls() > 0 ? 0 : 1);
        CSVPrinter csv = Csv.printer(out, COLUMNS.subList(0, width).toArray(String[]::new));
        for (int matches = 0; matches <= lottery.picks(); matches++) {
            for (int extra = 0; extra <= lottery.extraBalls(); extra++) {
                var score = new Score(matches, extra);
                String oneIn = odds.oneIn(score).map(BigDecimal::toPlainString).orElse("");
                String count = simulated == null ? "" : String.valueOf(count(lottery, simulated, score));
                csv.printRecord(List.of(matches, odds.ways(score), odds.total(), oneIn, count, extra)
                        .subList(0, width));
            }
        }
        csv.flush();
    }

    // A tally has no place for every match and the bonus ball too, which no ticket can have.
    private static long count(Lottery lottery, Tally tally, Score score) {
        int rank = lottery.scores().indexOf(score);
        return rank < 0 ? 0 : tally.counts().get(rank);
    }
}
