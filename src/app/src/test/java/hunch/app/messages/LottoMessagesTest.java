package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Score;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LottoMessagesTest {
    private final Messages messages = new Messages(Locale.US);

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
        assertThat(messages.about(lottery).howUsual(new Odds(lottery), new Score(score, 0)))
                .isEqualTo(said);
    }

    @Test
    void aSmallLotteryCountsItsDraws() {
        var small = new Lottery(2, 1, 4, false);
        assertThat(messages.about(small).oneIn(new Odds(small), new Score(1, 0)))
                .isEqualTo("4 in 6");
    }

    @Test
    void aRareScoreNeverReadsAsNothing() {
        LottoMessages lotto = messages.about(Lottery.CLASSIC);
        assertThat(DoubleStream.of(0, 1e-7, 0.3065, 60.69, 2427.5).mapToObj(lotto.sizes()::expected))
                .containsExactly("0", "< 0.001", "0.31", "60.7", "2,428");
    }

    @Test
    void namesBothDrumsAndTheBonusBall() {
        Lottery powerball = Preset.POWERBALL.lottery();
        var draw = new Draw(Ticket.parse(powerball, "1 2 3 4 5 + 9"), List.of(44, 5, 61, 2, 23), List.of(9));
        assertThat(messages.about(powerball).name()).isEqualTo("5 of 69 + 1 of 26");
        assertThat(messages.about(powerball).balls(draw)).isEqualTo("2 5 23 44 61 + 9");
        assertThat(messages.about(powerball).howUsual(new Odds(powerball), draw.result()))
                .isEqualTo("2 + 1 matches: about 1 ticket in 701");
        Lottery bonus = Preset.BLACKBOARD.lottery().withBonus();
        assertThat(messages.about(bonus).matched(new Draw(Ticket.parse(bonus, "1 2"), List.of(1, 3), List.of(2))))
                .isEqualTo("You matched 1 of 2, and the bonus ball.");
    }

    @Test
    void aSmallShareNeverReadsAsNothing() {
        assertThat(DoubleStream.of(0, 1e-9, 6.07e-5, 0.4364, 1)
                        .mapToObj(messages.about(Lottery.CLASSIC).sizes()::share))
                .containsExactly("0%", "< 0.0001%", "0.0061%", "43.6%", "100%");
    }

    @ParameterizedTest
    @CsvSource({"30, 30 seconds", "412, 6.9 minutes", "3262623, 38 days", "3.16e13, 1 million years"})
    void secondsTakeTheLargestUnit(double seconds, String said) {
        assertThat(messages.about(Lottery.CLASSIC).sizes().seconds(seconds)).isEqualTo(said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ar-EG", "fa-IR"})
    void everyDigitIsOneThatTheFontHas(String locale) {
        Lottery lottery = Preset.POWERBALL.lottery();
        LottoMessages lotto = new Messages(Locale.forLanguageTag(locale)).about(lottery);
        String said = lotto.name()
                + lotto.ticketLabel()
                + lotto.oneIn(new Odds(lottery), lottery.jackpot())
                + lotto.sizes().share(0.25);
        assertThat(said).contains("5 of 69", "292").doesNotContainPattern("[\\p{Nd}&&[^0-9]]");
    }

    @Test
    void oneInAMillionIsNotCalledLess() {
        SizeMessages sizes = new Messages(Locale.US).about(Lottery.CLASSIC).sizes();
        assertThat(sizes.share(1.0 / 1_000_000)).isEqualTo("0.0001%");
        assertThat(sizes.share(1.0 / 1_000_001)).isEqualTo("< 0.0001%");
    }
}
