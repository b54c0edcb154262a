package hunch.core.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.ChiSquared;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BallRecordTest {
    @Test
    void countsDrawsWaitsAndTheDueBall() {
        var record = new BallRecord(new Lottery(2, 5, 8, true));
        // Due before each: 5, 5, 7, 8.
        Stream.of(List.of(6, 6), List.of(5, 6), List.of(7, 6), List.of(6, 7)).forEach(record::add);
        assertThat(record.draws()).isEqualTo(4);
        assertThat(IntStream.rangeClosed(5, 8).map(record::times)).containsExactly(1, 4, 2, 0);
        assertThat(IntStream.rangeClosed(5, 8).map(record::waited)).containsExactly(2, 0, 0, 4);
        assertThat(record.due()).isEqualTo(8);
        assertThat(record.dueCame()).isEqualTo(2);
    }

    @Test
    void theRecordIsOfTheSeriesOwnMainBalls() {
        var lottery = new Lottery(1, 3, 9, false).withBonus();
        var simulation = new Simulation(Ticket.parse(lottery, "4"), 8);
        assertThat((long) simulation.balls(20_000).times(4))
                .isEqualTo(simulation.play(Tally.empty(lottery), 20_000).atLeast(2));
    }

    @Test
    void everyBallComesAlikeAndTheDueOneNoOftener() {
        BallRecord record = new Simulation(Ticket.parse(Lottery.CLASSIC, "1 2 3 4 5 6"), 1).balls(20_000);
        ChiSquared.assertFits(
                IntStream.rangeClosed(1, 39).mapToLong(record::times).toArray(), ball -> 1 / 39.0);
        ChiSquared.assertFits(
                new long[] {record.dueCame(), 20_000 - record.dueCame()}, cell -> cell == 0 ? 6 / 39.0 : 33 / 39.0);
    }
}
