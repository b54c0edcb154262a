package hunch.app.service.export;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Tally;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class OddsTableTest {
    @Test
    void aPlainLotteryKeepsItsFiveColumns() throws IOException {
        assertThat(lines(Preset.BLACKBOARD.lottery(), null))
                .containsExactly("matches,ways,total,one_in,simulated", "0,1,6,6.00,", "1,4,6,1.50,", "2,1,6,6.00,");
    }

    @Test
    void aSecondDrumAddsALastColumnAndARowForEachPair() throws IOException {
        assertThat(lines(Preset.POWERBALL.lottery(), null))
                .hasSize(13)
                .startsWith("matches,ways,total,one_in,simulated,extra_matches")
                .endsWith("5,25,292201338,11688053.52,,0", "5,1,292201338,292201338.00,,1");
    }

    @Test
    void everyMatchWithTheBonusBallIsListedAsImpossible() throws IOException {
        assertThat(lines(new Lottery(1, 1, 4, false).withBonus(), new Tally(List.of(7L, 8L, 9L))))
                .endsWith("0,2,4,2.00,7,0", "0,1,4,4.00,8,1", "1,1,4,4.00,9,0", "1,0,4,,0,1");
    }

    private static List<String> lines(Lottery lottery, @Nullable Tally tally) throws IOException {
        var out = new StringBuilder();
        TableWriter.csv(new OddsTable(lottery, tally), out);
        return out.toString().lines().toList();
    }
}
