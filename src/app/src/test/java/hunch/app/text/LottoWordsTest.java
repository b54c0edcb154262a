package hunch.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LottoWordsTest {
    private final Words words = new Words(Locale.US);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        6 | 39 | 2 | 2 matches: about 1 ticket in 5
        6 | 39 | 6 | 6 matches: about 1 ticket in 3.26 million
        6 | 49 | 4 | 4 matches: about 1 ticket in 1,030
        2 | 4 | 1 | 1 match: about 67 tickets in 100
        3 | 3 | 3 | 3 matches: every ticket, every time
        20 | 100 | 20 | 20 matches: about 1 ticket in 536 quintillion
        """)
    void saysHowUsualAScoreIs(int picks, int pool, int score, String said) {
        var lottery = new Lottery(picks, 1, pool, false);
        assertThat(words.about(lottery).howUsual(new Odds(lottery), score)).isEqualTo(said);
    }

    @Test
    void aSmallLotteryCountsItsDraws() {
        var small = new Lottery(2, 1, 4, false);
        assertThat(words.about(small).oneIn(new Odds(small), 1)).isEqualTo("4 in 6");
    }

    @Test
    void aRareScoreNeverReadsAsNothing() {
        LottoWords lotto = words.about(Lottery.CLASSIC);
        assertThat(DoubleStream.of(0, 1e-7, 0.3065, 60.69, 2427.5).mapToObj(lotto::expected))
                .containsExactly("0", "under 0.001", "0.31", "60.7", "2,428");
    }
}
