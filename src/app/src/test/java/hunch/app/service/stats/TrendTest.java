package hunch.app.service.stats;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.StoredNames;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrendTest {
    @ParameterizedTest
    @CsvSource({
        "0 0 100 100 100, TOO_EARLY, 60, 60",
        "50 50 50 55 55 55, UP, 50, 55",
        "50 50 50 54 54 54, LEVEL, 50, 54",
        "84 84 84 80 80 80, STRONG, 84, 80",
        "90 90 90 0 85 85 85, DOWN, 90, 85"
    })
    void comparesTheLatestRoundsWithTheFirst(String skills, Trend.Direction direction, int first, int latest) {
        assertThat(new Trend(StoredNames.numbers(skills)))
                .extracting(Trend::direction, Trend::first, Trend::latest)
                .containsExactly(direction, first, latest);
    }

    @Test
    void aLongHistoryIsTwelvePointsAndItsEndsAreTenRounds() {
        var trend = new Trend(IntStream.range(0, 36).boxed().toList());
        assertThat(trend.points()).containsExactly(1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 34);
        assertThat(trend.latest()).isEqualTo(31);
    }
}
