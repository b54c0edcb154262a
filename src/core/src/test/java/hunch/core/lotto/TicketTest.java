package hunch.core.lotto;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import hunch.core.Exhaustive;
import hunch.core.input.Refusal;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicketTest {
    private static final Lottery POWERBALL = Preset.POWERBALL.lottery();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,7,19,23,31,39",
                "39 31 23 19 7 1",
                "1; 7; 19; 23; 31; 39",
                "1-7-19-23-31-39",
                "1 - 7 - 19 \u2013 23 - 31 - 39",
                "01, 07, 19, 23, 31, 39,",
                "1\t7\n19\u00a023\uff0c31 39"
            })
    void readsEveryFormAlike(String text) {
        assertThat(Ticket.parse(Lottery.CLASSIC, text).numbers()).containsExactly(1, 7, 19, 23, 31, 39);
    }

    @Test
    void namesWhatIsWrong() {
        assertRefused(() -> parse(""), new Refusal.Empty());
        assertRefused(() -> parse("1 2 3 4 5"), new Refusal.TooFewNumbers(5, 6));
        assertRefused(() -> parse("1 2 3 4 5 6 7"), new Refusal.TooManyNumbers(7, 6));
        assertRefused(() -> parse("1 2 3 4 5 05"), new Refusal.RepeatedNumber(5));
        assertRefused(() -> parse("1 2 3 4 5 40"), new Refusal.OutOfRange("40", 1, 39));
        assertRefused(() -> parse("1, 2, 3, 4, 5, -6"), new Refusal.OutOfRange("-6", 1, 39));
        assertRefused(() -> parse("1 2 3.5 4 6"), new Refusal.NotAWholeNumber("3.5"));
        assertRefused(() -> parse("y"), new Refusal.NotAWholeNumber("y"));
        assertRefused(() -> new Ticket(Lottery.CLASSIC, List.of(0), List.of()), new Refusal.OutOfRange("0", 1, 39));
    }

    @Test
    void anUnfinishedTicketGivesItsValidNumbers() {
        assertThat(Ticket.numbersIn(Lottery.CLASSIC, "9, x, 40, 3, 9,")).containsExactly(9, 3);
        assertThat(Ticket.numbersIn(Lottery.CLASSIC, " ")).isEmpty();
    }

    @Test
    void aDrawFollowsTheLottery() {
        var random = new SplittableRandom(8);
        assertThat(Ticket.quickPick(new Lottery(20, 1, 20, false), random)
                        .play(random)
                        .result()
                        .matches())
                .isEqualTo(20);
        assertThat(Ticket.quickPick(new Lottery(20, 1, 20, true), random)
                        .play(random)
                        .result()
                        .matches())
                .isLessThan(20);
    }

    @Test
    void theScoreGrowsBallByBall() {
        var draw = new Draw(parse("1 2 3 4 5 6"), List.of(6, 9, 1, 10, 11, 2), List.of());
        assertThat(IntStream.rangeClosed(0, 6)
                        .map(count -> draw.resultAfter(count).matches()))
                .containsExactly(0, 1, 1, 2, 2, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\t11\t17\t22\t30\t38\r\n",
                "[3, 11, 17, 22, 30, 38]",
                "[3 11 17 22 30 38]",
                "\"3,11,17,22,30,38\"",
                "3 | 11 | 17 | 22 | 30 | 38",
                "3, 11, 17, 22, 30 and 38",
                "3, 11, 17, 22, 30, AND 38.",
                "3 11 17 22 30 und 38",
                "3 11 17 22 30 y 38",
                "(3/11/17/22/30 & 38)",
                "+3 +11 17 22 30 38",
                "\u0663\u060c \u0661\u0661\u060c 17 22 30 38"
            })
    void readsATicketFromCellsListsAndSentences(String text) {
        assertThat(parse(text).numbers()).containsExactly(3, 11, 17, 22, 30, 38);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 12 23 44 61 + 9",
                "05-12-23-44-61 PB 09",
                "05-12-23-44-61-PB-09",
                "5 12 23 44 61 9",
                "61,44,23,12,5+9",
                "[5 12 23 44 61 + 9]",
                "5, 12, 23, 44, 61, Powerball: 9",
                "Powerball 5 12 23 44 61 pb9",
                "5 12 23 44 61 (9)",
                "5 12 23 44 61 \u26059"
            })
    void readsASecondDrumAsOperatorsPrintIt(String text) {
        assertThat(Ticket.parse(POWERBALL, text))
                .isEqualTo(new Ticket(POWERBALL, List.of(5, 12, 23, 44, 61), List.of(9)));
    }

    @Test
    void aNumberMayStandInBothDrums() {
        Ticket ticket = Ticket.parse(Preset.EUROMILLIONS.lottery(), "1 2 3 4 12 Lucky Stars 12 and 1");
        assertThat(ticket.extras()).containsExactly(1, 12);
        var draw = new Draw(ticket, List.of(12, 9, 8, 7, 2), List.of(2, 12));
        assertThat(IntStream.range(0, 7).filter(draw::isMatch)).containsExactly(0, 4, 6);
        assertThat(draw.resultAfter(2)).isEqualTo(new Score(1, 0));
        assertThat(draw.resultAfter(6)).isEqualTo(new Score(2, 0));
        assertThat(draw.result()).isEqualTo(new Score(2, 1));
    }

    @Test
    void namesWhatIsWrongInEitherDrum() {
        assertRefused(() -> Ticket.parse(POWERBALL, "1 2 3 4 5"), new Refusal.ExtraNumberCount(0, 1));
        assertRefused(() -> Ticket.parse(POWERBALL, "1 2 3 4 5 6 7"), new Refusal.ExtraNumberCount(2, 1));
        assertRefused(() -> Ticket.parse(POWERBALL, "1 2 3 4 PB 9"), new Refusal.TooFewNumbers(4, 5));
        assertRefused(() -> Ticket.parse(POWERBALL, "1 2 3 4 5 + 27"), new Refusal.OutOfRange("27", 1, 26));
        assertRefused(() -> Ticket.parse(POWERBALL, "1 2 3 4 5 pbx 2"), new Refusal.NotAWholeNumber("pbx"));
        assertRefused(
                () -> Ticket.parse(Preset.EUROJACKPOT.lottery(), "1 2 3 4 5 + 7 7"), new Refusal.RepeatedNumber(7));
        assertRefused(
                () -> Ticket.parse(Preset.UK_LOTTO.lottery(), "1 2 3 4 5 6 + 7"), new Refusal.TooManyNumbers(7, 6));
        assertRefused(() -> parse("1\u00b2 2 3 4 5 6"), new Refusal.NotAWholeNumber("1\u00b2"));
    }

    @Test
    void anUnfinishedTicketGivesTheNumbersOfEachDrum() {
        assertThat(Ticket.numbersIn(POWERBALL, "8 40 + 27 3")).containsExactly(8, 40);
        assertThat(Ticket.extrasIn(POWERBALL, "8 40 + 27 3")).containsExactly(3);
        assertThat(Ticket.extrasIn(POWERBALL, "+ 3")).containsExactly(3);
        assertThat(Ticket.extrasIn(POWERBALL, "3")).isEmpty();
    }

    @Test
    @Exhaustive
    void everyExtraBallIsEquallyLikely() {
        var random = new SplittableRandom(6);
        var plain = new Lottery(3, 11, 20, false);
        long[] bonus = new long[10];
        long[][] second = new long[3][7];
        for (int round = 0; round < 10_000; round++) {
            Draw draw = Ticket.quickPick(plain.withBonus(), random).play(random);
            assertThat(Set.copyOf(draw.allBalls())).hasSize(4);
            bonus[draw.extraBalls().get(0) - 11]++;
            draw = Ticket.quickPick(plain.withSecondDrum(2, 7), random).play(random);
            second[0][draw.extraBalls().get(0) - 1]++;
            second[1][draw.extraBalls().get(1) - 1]++;
            draw.ticket().extras().forEach(number -> second[2][number - 1]++);
        }
        ChiSquared.assertFits(bonus, ball -> 1 / 10.0);
        Stream.of(second).forEach(counts -> ChiSquared.assertFits(counts, ball -> 1 / 7.0));
    }

    private static Ticket parse(String text) {
        return Ticket.parse(Lottery.CLASSIC, text);
    }
}
