package hunch.core.lotto;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.input.Reason;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicketTest {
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
        assertRefused(() -> parse(""), Reason.EMPTY);
        assertRefused(() -> parse("1 2 3 4 5"), Reason.TOO_FEW_NUMBERS, 5, 6);
        assertRefused(() -> parse("1 2 3 4 5 6 7"), Reason.TOO_MANY_NUMBERS, 7, 6);
        assertRefused(() -> parse("1 2 3 4 5 05"), Reason.REPEATED_NUMBER, 5);
        assertRefused(() -> parse("1 2 3 4 5 40"), Reason.OUT_OF_RANGE, "40", 1, 39);
        assertRefused(() -> parse("1, 2, 3, 4, 5, -6"), Reason.OUT_OF_RANGE, "-6", 1, 39);
        assertRefused(() -> parse("1 2 3.5 4 6"), Reason.NOT_A_WHOLE_NUMBER, "3.5");
        assertRefused(() -> new Ticket(Lottery.CLASSIC, List.of(0)), Reason.OUT_OF_RANGE, "0", 1, 39);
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
                        .score())
                .isEqualTo(20);
        assertThat(Ticket.quickPick(new Lottery(20, 1, 20, true), random)
                        .play(random)
                        .score())
                .isLessThan(20);
    }

    @Test
    void theScoreGrowsBallByBall() {
        var draw = new Draw(parse("1 2 3 4 5 6"), List.of(6, 9, 1, 10, 11, 2));
        assertThat(IntStream.rangeClosed(0, 6).map(draw::scoreAfter)).containsExactly(0, 1, 1, 2, 2, 2, 3);
    }

    private static Ticket parse(String text) {
        return Ticket.parse(Lottery.CLASSIC, text);
    }
}
