package hunch.app.store;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Tally;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes a lottery's odds as CSV, in plain digits whatever the locale. The columns are promised for good. */
public final class OddsCsv {
    private OddsCsv() {}

    public static void write(Lottery lottery, @Nullable Tally simulated, Appendable out) throws IOException {
        var odds = new Odds(lottery);
        CSVPrinter csv = Csv.printer(out, "matches", "ways", "total", "one_in", "simulated");
        for (int score = 0; score <= lottery.picks(); score++) {
            csv.printRecord(
                    score,
                    odds.ways(score),
                    odds.total(),
                    odds.oneIn(score).map(BigDecimal::toPlainString).orElse(""),
                    simulated == null ? "" : simulated.counts().get(score));
        }
        csv.flush();
    }
}
